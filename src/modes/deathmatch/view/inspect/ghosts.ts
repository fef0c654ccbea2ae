import { ageOf, findRecord, NONE } from '../../../../memory/records.ts';
import { drawDot, drawLines, drawRing } from '../../../../render/annotations.ts';
import type { MindFocus } from '../../../../render/mode-view.ts';
import { mixColours, WHITE } from '../../../../render/palette.ts';
import { magnified } from '../../../../render/shapes.ts';
import { GUNFIRE } from '../../bots/memories.ts';
import { expectedCell } from '../../bots/remember-foes.ts';
import { findPadSeen } from '../../bots/senses.ts';
import { formatAge, nameOf } from '../../explain.ts';
import { ITEMS } from '../../tuning.ts';
import { drawItem, drawPad, ITEM_COLOURS, padPixels } from '../draw-items.ts';
import { centreOf, colourOf, magnification, placeOf, PRIORITY, type Scene } from '../scene.ts';
import { knowersOf } from './heat-map.ts';
import { opponentsOf } from './knowledge.ts';
import { cellOf, isStocked, judgeItems, poolRecords, type ItemBelief } from './truth.ts';

// A ghost is a belief on the floor: it has a dashed outline, and a dotted line ties it to the real thing.

const SHOWN_TRAIL_SECONDS = 15;
const GHOST_DASHES = [4, 3];
const TIE_DASHES = [2, 4];
const MISTAKE_COLOUR = 0xffb057;
/** A misplaced item is tied to a real one only this near; further off, it is a pure invention. */
const TIE_CELLS = 32;
/** Below this zoom an item is a dot, and goes without a label. */
const DETAIL_PIXELS_PER_CELL = 7;
const NAME_PIXELS_PER_CELL = 20;

function labelItem(scene: Scene, cell: number, text: string, colour: number, priority: number): void {
  if (scene.stage.camera.pixelsPerCell < DETAIL_PIXELS_PER_CELL) return;
  const { x, y } = centreOf(scene, cell);
  const drop = padPixels(scene) / 2 + 10;
  scene.stage.labels.tag(text, x, y, 0, { key: `item ${cell}`, pixels: 10, colour, drop, priority });
}

function captionOf({ kind, dueSeconds, pad, isRight }: ItemBelief, isNamed: boolean): string {
  const { label } = ITEMS[kind];
  if (pad === undefined) return `✕ no ${label} here`;
  if (!isRight) return dueSeconds > 0 ? '✕ back already' : '✕ taken';
  if (dueSeconds > 0) return `${isNamed ? `${label} ` : ''}in ${formatAge(dueSeconds)}`;
  return isNamed ? label : '';
}

function drawItemGhost(scene: Scene, belief: ItemBelief): void {
  const { stage } = scene;
  const { cell, kind, dueSeconds, isRight } = belief;
  const at = centreOf(scene, cell);
  const isDetailed = stage.camera.pixelsPerCell >= DETAIL_PIXELS_PER_CELL;
  const colour = isRight ? ITEM_COLOURS[kind] : MISTAKE_COLOUR;
  if (!isDetailed) return drawDot(stage, at, Math.max(3, padPixels(scene) * 0.7), colour);
  magnified(stage.shapes, at.x, at.y, magnification(scene), () => {
    stage.shapes.cylinder.add(at.x, at.y, 0.02, 0, 1.14, 1.14, 0.04, 0x10141f);
    if (dueSeconds <= 0) drawItem(stage.shapes, kind, at.x, at.y, 0.3, -0.6);
  });
  drawRing(stage, at, padPixels(scene), { colour, dashes: GHOST_DASHES });
  stage.labels.keepClear(at.x, at.y, 0, padPixels(scene) * 0.9);
  const caption = captionOf(belief, stage.camera.pixelsPerCell >= NAME_PIXELS_PER_CELL);
  const priority = belief.pad === undefined ? PRIORITY.mistake : PRIORITY.item;
  if (caption !== '') labelItem(scene, cell, caption, mixColours(colour, WHITE, 0.4), priority);
}

/** The real pad of which a misplaced belief is most likely a memory. */
function findOriginal(scene: Scene, { cell, kind }: ItemBelief): number | undefined {
  const { pads, Pad } = scene.game.state;
  const at = centreOf(scene, cell);
  const away = (pad: number): number => Math.hypot(scene.shown.x[pad] - at.x, scene.shown.y[pad] - at.y);
  const alike = pads.filter((pad) => Pad.kind[pad] === kind && away(pad) < TIE_CELLS);
  return alike.toSorted((a, b) => away(a) - away(b)).at(0);
}

export function drawItems(scene: Scene, focus: MindFocus, seconds: number): void {
  const { game, stage } = scene;
  const { pads } = game.state;
  if (focus.layer === 'truth') return pads.forEach((pad) => drawPad(scene, pad, seconds));
  const beliefs = judgeItems(game, knowersOf(game, focus));
  const isTied = focus.scope !== 'eyes' && stage.camera.pixelsPerCell >= DETAIL_PIXELS_PER_CELL;
  const known = new Set(beliefs.map(({ pad }) => pad));
  for (const belief of beliefs) {
    if (!stage.camera.sees(centreOf(scene, belief.cell))) continue;
    const isInSight = focus.scope === 'eyes' && findPadSeen(game.minds.Senses, focus.bot, belief.cell) >= 0;
    if (isInSight && belief.pad !== undefined) drawPad(scene, belief.pad, seconds);
    else if (focus.layer !== 'error' || !belief.isRight) drawItemGhost(scene, belief);
    const original = belief.pad === undefined && isTied ? findOriginal(scene, belief) : undefined;
    if (original === undefined) continue;
    const tie = [centreOf(scene, belief.cell), placeOf(scene, original)];
    drawLines(stage, [tie], { colour: MISTAKE_COLOUR, dashes: TIE_DASHES });
    if (known.has(original) === (focus.layer === 'error')) drawPad(scene, original, seconds);
  }
  if (focus.layer !== 'error') return;
  for (const pad of pads) {
    if (known.has(pad)) continue;
    drawPad(scene, pad, seconds);
    if (isStocked(game, pad)) labelItem(scene, cellOf(game, pad), 'unknown', WHITE, PRIORITY.item);
  }
}

function drawFoeGhost(scene: Scene, record: number, name: string, colour: number, isTied: boolean): void {
  const { game, stage } = scene;
  const { FoeMemory } = game.minds;
  const cell = expectedCell(game.minds, record);
  if (cell === NONE) return;
  const at = centreOf(scene, cell);
  const pixels = Math.max(12, padPixels(scene));
  drawRing(stage, at, pixels, { colour, width: 2, dashes: GHOST_DASHES });
  stage.labels.text('?', at.x, at.y, 0.1, { pixels: pixels * 0.65, colour });
  stage.labels.keepClear(at.x, at.y, 0.1, pixels);
  if (isTied) drawLines(stage, [[at, placeOf(scene, FoeMemory.place[record])]], { colour, dashes: TIE_DASHES });
  stage.labels.tag(`${name} ${formatAge(ageOf(FoeMemory, record))} ago`, at.x, at.y, 0.1, {
    key: `ghost ${name}`,
    pixels: 10,
    colour: mixColours(colour, WHITE, 0.4),
    drop: pixels / 2 + 9,
    priority: PRIORITY.ghost,
  });
}

/** Where the enemies are believed to be. One that is in plain sight needs no ghost. */
export function drawFoeGhosts(scene: Scene, focus: MindFocus, isShown: (fighter: number) => boolean): void {
  const { game } = scene;
  const { FoeMemory } = game.minds;
  for (const record of poolRecords(FoeMemory, knowersOf(game, focus))) {
    const foe = FoeMemory.place[record];
    const age = ageOf(FoeMemory, record);
    if (age > SHOWN_TRAIL_SECONDS) continue;
    if (foe === GUNFIRE) drawFoeGhost(scene, record, 'shots', WHITE, false);
    else if (age > 0.3 || !isShown(foe))
      drawFoeGhost(scene, record, nameOf(game, foe), colourOf(game, foe), isShown(foe));
  }
}

/** Where a fighter's opponents would look for it. Those who share a guess share a ghost. */
export function drawGuesses(scene: Scene, fighter: number): void {
  const { game } = scene;
  const { FoeMemory } = game.minds;
  const byCell = new Map<number, { record: number; names: string[] }>();
  for (const bot of opponentsOf(game, fighter)) {
    const record = findRecord(FoeMemory, bot, fighter);
    if (record === NONE) continue;
    const cell = expectedCell(game.minds, record);
    byCell.set(cell, { record, names: [...(byCell.get(cell)?.names ?? []), nameOf(game, bot)] });
  }
  for (const { record, names } of byCell.values()) {
    const who = names.length > 2 ? `${names[0]} and ${names.length - 1} more` : names.join(', ');
    drawFoeGhost(scene, record, `${who}:`, WHITE, true);
  }
}
