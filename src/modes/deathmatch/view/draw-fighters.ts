import { RADIANS_PER_UNIT } from '../../../math/angle.ts';
import { drawMarker } from '../../../render/annotations.ts';
import { mixColours, WHITE } from '../../../render/palette.ts';
import { magnified } from '../../../render/shapes.ts';
import { nameOf } from '../explain.ts';
import { BODY, SUPPLIES } from '../tuning.ts';
import { drawWeapon } from './draw-items.ts';
import { colourOf, magnification, PRIORITY, type Scene } from './scene.ts';

export const GAUGE_COLOURS = { health: 0x5ee6a0, armour: 0x8fb4ff, ammo: 0xf2c14e, energy: 0x4de3e0 };
const DARK = 0x1a2032;
const FLASH_TICKS = 6;
const RECOIL_TICKS = 6;
/** Below this zoom a fighter is a flat marker, because a figure large enough to read would fill its room. */
const FIGURE_PIXELS_PER_CELL = 9;
/** Below this zoom, names would bury the fighters. */
const NAME_PIXELS_PER_CELL = 2.5;
const MARKER_PIXELS = 11;

export function drawFighter(scene: Scene, fighter: number, seconds: number): void {
  const { game, shown, stage, viewer } = scene;
  const { facing, team } = game.state.Fighter;
  const { pixelsPerCell } = stage.camera;
  const at = { x: shown.x[fighter], y: shown.y[fighter] };
  const colour = colourOf(game, fighter);
  const isFigure = pixelsPerCell >= FIGURE_PIXELS_PER_CELL;
  const factor = magnification(scene);
  const pixels = isFigure ? pixelsPerCell * factor : Math.min(MARKER_PIXELS, 4 + 3 * pixelsPerCell);
  if (isFigure) magnified(stage.shapes, at.x, at.y, factor, () => drawFigure(scene, fighter, seconds));
  else drawMarker(stage, at, facing[fighter] * RADIANS_PER_UNIT, pixels, colour, team[fighter] % 2 === 1);
  if (pixelsPerCell < NAME_PIXELS_PER_CELL) return;
  stage.labels.keepClear(at.x, at.y, 0.5, pixels);
  if (fighter === viewer && factor === 1) return;
  if (isFigure) drawGauges(scene, fighter, pixels);
  stage.labels.tag(nameOf(game, fighter), at.x, at.y, 0.5, {
    pixels: isFigure ? 12 : 11,
    colour: mixColours(colour, WHITE, 0.35),
    drop: -pixels / 2 - (isFigure ? 19 : 8),
    priority: PRIORITY.fighter,
  });
}

function drawFigure(scene: Scene, fighter: number, seconds: number): void {
  const { game, shown, hitTick, viewer } = scene;
  const { world, Fighter, Gear, Velocity } = game.state;
  const { shapes } = scene.stage;
  const [x, y] = [shown.x[fighter], shown.y[fighter]];
  const facing = Fighter.facing[fighter] * RADIANS_PER_UNIT;
  const offset = (radians: number, ahead: number, right: number): [number, number] => [
    x + Math.cos(radians) * ahead - Math.sin(radians) * right,
    y + Math.sin(radians) * ahead + Math.cos(radians) * right,
  ];
  const own = colourOf(game, fighter);
  const sinceHit = world.tick - hitTick[fighter];
  const colour = sinceHit >= 0 && sinceHit < FLASH_TICKS ? WHITE : own;
  const speed = Math.hypot(Velocity.x[fighter], Velocity.y[fighter]);
  const heading = speed > 0 ? Math.atan2(Velocity.y[fighter], Velocity.x[fighter]) : facing;
  const stride = Math.sin(seconds * 17 + fighter) * Math.min(1, speed / BODY.cellsPerSecond) * 0.3;

  shapes.shadow.add(x + 0.1, y + 0.06, 0.03, 0, 1.6, 1.6, 1, 0);
  shapes.glow.add(x, y, 0.07, 0, 2.4, 2.4, 1, own, speed > BODY.cellsPerSecond * 1.2 ? 0.7 : 0.3);
  // Odd teams are square and even ones round, so that colour is not all that tells them apart.
  const figure = Fighter.team[fighter] % 2 === 0 ? shapes.ball : shapes.box;
  const bulk = figure === shapes.ball ? 1 : 0.82;
  for (const side of [-1, 1]) {
    shapes.box.add(...offset(heading, stride * side, side * 0.15), 0.1, heading, 0.3, 0.16, 0.16, DARK);
    const shoulder = Gear.armour[fighter] > 0 ? GAUGE_COLOURS.armour : mixColours(colour, DARK, 0.3);
    figure.add(...offset(facing, 0.03, side * 0.32), 0.58, facing, 0.36 * bulk, 0.3 * bulk, 0.3 * bulk, shoulder);
  }
  figure.add(x, y, 0.45, facing, 0.56 * bulk, 0.74 * bulk, 0.6 * bulk, colour);
  shapes.box.add(...offset(facing, -0.27, 0), 0.5, facing, 0.16, 0.36, 0.3, DARK);
  figure.add(
    ...offset(facing, 0.02, 0),
    0.82,
    facing,
    0.38 * bulk,
    0.38 * bulk,
    0.34 * bulk,
    mixColours(colour, WHITE, 0.7),
  );
  shapes.neon.add(...offset(facing, 0.15, 0), 0.9, facing, 0.11, 0.26, 0.12, DARK);
  const recoil = Math.max(0, 1 - (world.tick - Fighter.lastShotTick[fighter]) / RECOIL_TICKS) * 0.12;
  drawWeapon(shapes, Gear.weapon[fighter], ...offset(facing, 0.2 - recoil, 0.16), 0.55, facing);

  if (fighter === viewer) shapes.ring.add(x, y, 0.06, 0, 1.25, 1.25, 1, WHITE);
  if (world.tick < Fighter.shieldedUntilTick[fighter]) {
    const across = 1.55 + 0.1 * Math.sin(seconds * 12);
    shapes.ring.add(x, y, 0.4, 0, across, across, 1, own);
  }
}

function drawGauges({ game, shown, stage: { labels } }: Scene, fighter: number, figurePixels: number): void {
  const { health, armour } = game.state.Gear;
  const at = [shown.x[fighter], shown.y[fighter], 0.5] as const;
  const pixels = Math.min(34, figurePixels * 1.1);
  const drop = -figurePixels / 2 - 10;
  labels.bar(health[fighter] / SUPPLIES.health, ...at, { pixels, colour: GAUGE_COLOURS.health, drop });
  if (armour[fighter] === 0) return;
  labels.bar(armour[fighter] / SUPPLIES.maxArmour, ...at, { pixels, colour: GAUGE_COLOURS.armour, drop: drop + 4 });
}
