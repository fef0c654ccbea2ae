import { RADIANS_PER_UNIT } from '../../../../math/angle.ts';
import { drawArc, drawLines, drawRing } from '../../../../render/annotations.ts';
import type { MindFocus } from '../../../../render/mode-view.ts';
import { mixColours, WHITE } from '../../../../render/palette.ts';
import { findSeen } from '../../bots/senses.ts';
import { EYESIGHT } from '../../tuning.ts';
import { drawFighter } from '../draw-fighters.ts';
import { padPixels } from '../draw-items.ts';
import { centreOf, colourOf, isFighterVisible, overlook, placeOf, type Scene } from '../scene.ts';
import { drawFoeGhosts, drawGuesses, drawItems } from './ghosts.ts';
import type { HeatMap } from './heat-map.ts';

const EYES_VIEW_CELLS = 2 * EYESIGHT.rangeCells + 2;

/** A player who opens the inspector in play is not shown hidden enemies, short of asking for the truth. */
export function isShown(scene: Scene, { bot, scope, layer = 'belief' }: MindFocus, fighter: number): boolean {
  const { minds, state } = scene.game;
  const { alive, team } = state.Fighter;
  if (alive[fighter] === 0) return false;
  if (fighter === bot || layer !== 'belief') return true;
  if (scope === 'eyes') return team[fighter] === team[bot] || findSeen(minds.Senses, bot, fighter) >= 0;
  return isFighterVisible(scene, fighter);
}

function frameCamera(scene: Scene, { bot, scope, about }: MindFocus, seconds: number): void {
  const { game, shown, stage } = scene;
  const { width, height } = game.state.arena.grid;
  if (about !== undefined) overlook(scene, about, seconds);
  else if (scope === 'team') stage.camera.fit(width, height, seconds);
  else if (scope === 'eyes') stage.camera.frame(shown.x[bot], shown.y[bot], EYES_VIEW_CELLS, EYES_VIEW_CELLS, seconds);
  else overlook(scene, bot, seconds);
}

function drawSight({ game, scenery, shown }: Scene, { bot, scope, about }: MindFocus): void {
  const { alive, facing } = game.state.Fighter;
  const [sight, other] = scope === 'eyes' ? [scenery.fog, scenery.cone] : [scenery.cone, scenery.fog];
  other.switchOff();
  if (about !== undefined) return sight.switchOff();
  const cone = alive[bot] * EYESIGHT.coneAngle * RADIANS_PER_UNIT;
  sight.lookFrom(shown.x[bot], shown.y[bot], EYESIGHT.rangeCells, facing[bot] * RADIANS_PER_UNIT, cone);
}

function drawRoute(scene: Scene, bot: number): void {
  const { game, stage } = scene;
  const { Route } = game.minds;
  const ahead = Array.from(Route.waypoints.subarray(Route.next[bot], Route.end[bot]), (cell) => centreOf(scene, cell));
  if (ahead.length === 0) return;
  drawLines(stage, [[placeOf(scene, bot), ...ahead]], { colour: WHITE, width: 2 });
  drawRing(stage, ahead.at(-1)!, 5, { colour: WHITE, width: 3 });
}

/** The selected bot's own, or its whole team's. */
function drawShares(scene: Scene, focus: MindFocus): void {
  const { game, stage } = scene;
  const { team } = game.state.Fighter;
  for (const { from, to, age } of focus.shares?.() ?? []) {
    const isOwn = from === focus.bot || to === focus.bot;
    const isListed = isOwn || (focus.scope === 'team' && team[to] === team[focus.bot]);
    if (!isListed || !isShown(scene, focus, from) || !isShown(scene, focus, to)) continue;
    const [start, end] = [from, to].map((bot) => placeOf(scene, bot));
    const colour = mixColours(colourOf(game, from), WHITE, 0.45);
    drawArc(stage, start, end, 0.1 + 0.9 * age, { colour, width: 1.25, opacity: (isOwn ? 1 : 0.45) * (1 - 0.5 * age) });
  }
}

/** One whole frame of the arena as the inspector shows it. */
export function drawMind(scene: Scene, heat: HeatMap, focus: MindFocus, gameSeconds: number, seconds: number): void {
  const { game, stage } = scene;
  const { fighters, Fighter } = game.state;
  frameCamera(scene, focus, seconds);
  drawSight(scene, focus);
  heat.draw(focus);
  if (focus.about !== undefined) {
    drawGuesses(scene, focus.about);
  } else {
    drawItems(scene, focus, gameSeconds);
    if (focus.layer !== 'truth') drawFoeGhosts(scene, focus, (fighter) => isShown(scene, focus, fighter));
    drawShares(scene, focus);
    if (Fighter.alive[focus.bot] === 1) drawRoute(scene, focus.bot);
  }
  const picked = focus.about ?? focus.bot;
  if (Fighter.alive[picked] === 1) {
    const pixels = Math.max(20, padPixels(scene) * 1.15);
    drawRing(stage, placeOf(scene, picked), pixels, { colour: WHITE, width: 2 });
  }
  for (const fighter of fighters) {
    if (fighter === picked ? Fighter.alive[fighter] === 1 : isShown(scene, focus, fighter))
      drawFighter(scene, fighter, gameSeconds);
  }
}
