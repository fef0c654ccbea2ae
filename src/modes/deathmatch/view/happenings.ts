import type { Recipe } from '../../../audio/speaker.ts';
import { NOBODY } from '../../../engine/world.ts';
import { cosine, RADIANS_PER_UNIT, sine } from '../../../math/angle.ts';
import { clamp } from '../../../math/scalar.ts';
import { drawBearing, drawHitMarker } from '../../../render/indicators.ts';
import { WHITE } from '../../../render/palette.ts';
import { HEARD_PICKUP, HEARD_SHOT, HURT, KILL, PICKUP, SHOT, SPAWN, STRAY_SHOT } from '../events.ts';
import { HEARING, HEAVY, ITEMS } from '../tuning.ts';
import { ITEM_COLOURS, WEAPON_COLOURS } from './draw-items.ts';
import { colourOf, isFighterVisible, isVisible, type Scene } from './scene.ts';

const SOUNDS = {
  shots: [
    [0.7, 0.05, 520, 0, 0.01, 0.07, 2, 1.4, -32, 0, 0, 0, 0, 0.6],
    [0.8, 0.05, 300, 0, 0.02, 0.1, 3, 1.8, -18, 0, 0, 0, 0, 1.2],
    [1.2, 0.05, 110, 0, 0.05, 0.3, 4, 2, -3, 0, 0, 0, 0, 1.4, 0, 0.2],
  ],
  hit: [0.6, 0, 1400, 0, 0.01, 0.04, 1],
  kill: [0.7, 0, 880, 0, 0.05, 0.14, 1, 1, 0, 0, 440, 0.05],
  hurt: [1, 0.05, 140, 0, 0.03, 0.14, 2, 2, -6, 0, 0, 0, 0, 0.8],
  death: [1.2, 0.05, 70, 0.01, 0.1, 0.45, 4, 1.6, -1, 0, 0, 0, 0, 1.1, 0, 0.4],
  pickup: [0.7, 0, 620, 0, 0.05, 0.16, 1, 1.4, 0, 0, 310, 0.06],
} satisfies Record<string, Recipe | Recipe[]>;
const SPECTATOR_VOLUME = 0.3;
/** A sound this far to one side is all in one ear. */
const FULL_PAN_CELLS = 9;
const DANGER = 0xff4d5e;
const MUZZLE_CELLS = 0.75;

/** Fainter with distance, to the side that it comes from, and muffled by a wall between. */
function playAt(scene: Scene, sound: Recipe, x: number, y: number): void {
  const {
    speaker,
    shown,
    viewer,
    stage: { camera },
  } = scene;
  const isInSight = isVisible(scene, x, y);
  if (viewer === NOBODY) {
    if (isInSight) speaker.play(sound, SPECTATOR_VOLUME, (2 * camera.toScreen(x, y, 0).x) / camera.width - 1);
    return;
  }
  const [dx, dy] = [x - shown.x[viewer], y - shown.y[viewer]];
  speaker.play(sound, 1 - Math.hypot(dx, dy) / HEARING.rangeCells, dx / FULL_PAN_CELLS, isInSight ? 'open' : 'muffled');
}

/** The side that a hit came from, which is all that a bot learns of it too. */
function showWound({ game, stage, shown, speaker, viewer }: Scene): void {
  const bearing = game.state.Wound.bearing[viewer];
  speaker.play(SOUNDS.hurt, 1, 0.7 * cosine(bearing));
  stage.effects.start(1.2, (left) => {
    const at = stage.camera.toScreen(shown.x[viewer], shown.y[viewer], 0.5);
    drawBearing(stage, at, bearing * RADIANS_PER_UNIT, DANGER, Math.min(1, 2 * left));
  });
}

/** On the victim, and at the pointer, where the player's eye may be. */
function confirmHit({ stage, controls, speaker }: Scene, x: number, y: number, isKill: boolean): void {
  speaker.play(isKill ? SOUNDS.kill : SOUNDS.hit);
  stage.effects.start(isKill ? 0.5 : 0.25, (left) => {
    for (const at of [stage.camera.toScreen(x, y, 0.5), controls.pointer]) {
      if (at) drawHitMarker(stage, at, isKill ? 34 : 25, isKill ? DANGER : WHITE, Math.min(1, 2 * left));
    }
  });
}

function showShot(scene: Scene, shooter: number, weapon: number, x: number, y: number): void {
  const { effects } = scene.stage;
  const { Position } = scene.game.state;
  const [fromX, fromY] = [Position.x[shooter], Position.y[shooter]];
  const length = Math.hypot(x - fromX, y - fromY);
  const along = (cells: number): [number, number] => {
    const share = clamp(cells / (length || 1), 0, 1);
    return [fromX + (x - fromX) * share, fromY + (y - fromY) * share];
  };
  playAt(scene, SOUNDS.shots[weapon], fromX, fromY);
  // Of a hidden fighter's shot, only the part that crosses the viewer's sight shows.
  let start = MUZZLE_CELLS;
  if (isFighterVisible(scene, shooter)) effects.flash(...along(start), WEAPON_COLOURS[weapon], 2.2, 0.08);
  else while (start < length && !isVisible(scene, ...along(start))) start += 0.5;
  if (start >= length) return;
  showTracer(scene, weapon, ...along(start), x, y);
  effects.burst(...along(length - 0.1), WEAPON_COLOURS[weapon], weapon === HEAVY ? 7 : 3, 3, 0.06);
}

function showTracer({ stage }: Scene, weapon: number, fromX: number, fromY: number, x: number, y: number): void {
  const isHeavy = weapon === HEAVY;
  stage.effects.streak(fromX, fromY, x, y, WEAPON_COLOURS[weapon], isHeavy ? 0.2 : 0.07, isHeavy ? 0.3 : 0.14);
}

/** It shows through walls too, so that a player without sound can time items as the bots do. */
function overhearPickup(scene: Scene, x: number, y: number): void {
  const { stage, shown, viewer } = scene;
  if (viewer === NOBODY || Math.hypot(x - shown.x[viewer], y - shown.y[viewer]) > HEARING.rangeCells) return;
  playAt(scene, SOUNDS.pickup, x, y);
  if (isVisible(scene, x, y)) return;
  stage.effects.start(1.2, (left) => stage.labels.text('taken', x, y, 1, { pixels: 14, colour: WHITE, opacity: left }));
}

/** Gives one event its effect and its sound, as far as the viewer could see or hear it. */
export function showEvent(scene: Scene, slot: number): void {
  const { game, viewer, speaker } = scene;
  const { effects, labels, shapes } = scene.stage;
  const { events, tick } = game.world;
  const [type, actor, subject, value] = [
    events.type[slot],
    events.actor[slot],
    events.subject[slot],
    events.value[slot],
  ];
  const [x, y] = [events.x[slot], events.y[slot]];
  if (type === SHOT) return showShot(scene, actor, value, x, y);
  if (type === HEARD_SHOT) return playAt(scene, SOUNDS.shots[value], x, y);
  if (type === STRAY_SHOT) {
    return showTracer(scene, value, x, y, x + (cosine(actor) * subject) / 10, y + (sine(actor) * subject) / 10);
  }
  if (type === KILL) playAt(scene, SOUNDS.death, x, y);
  if (type === HEARD_PICKUP || (type === PICKUP && actor !== viewer)) overhearPickup(scene, x, y);
  if (!isVisible(scene, x, y) && actor !== viewer) return;

  if (type === HURT) {
    scene.hitTick[subject] = tick;
    effects.burst(x, y, colourOf(game, subject), 4, 4);
    if (subject === viewer) showWound(scene);
    if (actor !== viewer) return;
    confirmHit(scene, x, y, false);
    effects.start(0.6, (left, age) =>
      labels.text(String(value), x + 1.1, y - (effects.isCalm ? 0.8 : age * 1.5), 1, {
        pixels: 15,
        colour: WHITE,
        opacity: left,
      }),
    );
  } else if (type === KILL) {
    if (actor === viewer) confirmHit(scene, x, y, true);
    effects.burst(x, y, colourOf(game, subject), 26, 9, 0.17);
    effects.flash(x, y, colourOf(game, subject), 7, 0.35);
    effects.ripple(x, y, WHITE, 3.5, 0.35);
    effects.start(8, (left) =>
      shapes.shadow.add(x, y, 0.02, 0, 2.4 * Math.min(1, 4 * left), 2.4 * Math.min(1, 4 * left), 1, 0),
    );
  } else if (type === PICKUP) {
    effects.ripple(x, y, ITEM_COLOURS[value], 2, 0.3);
    if (actor !== viewer) return;
    speaker.play(SOUNDS.pickup);
    effects.start(1, (left, age) => {
      labels.text(`+ ${ITEMS[value].label}`, x, y - 0.8 - (effects.isCalm ? 0 : age), 1, {
        pixels: 15,
        colour: ITEM_COLOURS[value],
        opacity: left,
      });
    });
  } else if (type === SPAWN) {
    effects.ripple(x, y, colourOf(game, actor), 3, 0.45);
  }
}
