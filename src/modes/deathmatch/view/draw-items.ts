import { ITEM_KINDS } from '../../../level/arena.ts';
import { ITEM_COLOUR_BY_KIND } from '../../../render/level-colours.ts';
import { mixColours, WHITE } from '../../../render/palette.ts';
import { magnified, type Shapes } from '../../../render/shapes.ts';
import { HEAVY, ITEMS, RIFLE } from '../tuning.ts';
import { isVisible, magnification, PRIORITY, type Scene } from './scene.ts';

export const ITEM_COLOURS = ITEM_KINDS.map((kind) => ITEM_COLOUR_BY_KIND[kind]);
export const WEAPON_COLOURS = [0xffe9b0, ITEM_COLOUR_BY_KIND.rifle, ITEM_COLOUR_BY_KIND.heavy];
const GUNMETAL = 0xcdd5e6;

/** A weapon whose grip is at x, y. */
export function drawWeapon(
  { box, neon }: Shapes,
  weapon: number,
  x: number,
  y: number,
  height: number,
  radians: number,
): void {
  const [length, width] = [
    [0.34, 0.11],
    [0.78, 0.11],
    [0.66, 0.26],
  ][weapon];
  const along = (share: number): [number, number] => [
    x + Math.cos(radians) * length * share,
    y + Math.sin(radians) * length * share,
  ];
  box.add(...along(0.5), height, radians, length, width, 0.14, GUNMETAL);
  neon.add(...along(0.42), height + 0.05, radians, length * 0.45, width * 1.25, 0.1, WEAPON_COLOURS[weapon]);
  if (weapon === HEAVY) box.add(...along(0.95), height, radians, 0.14, width * 1.4, 0.2, GUNMETAL);
}

export function drawItem(shapes: Shapes, item: number, x: number, y: number, height: number, spin: number): void {
  const kind = ITEM_KINDS[item];
  const colour = ITEM_COLOUR_BY_KIND[kind];
  if (kind === 'health' || kind === 'mega') {
    const size = kind === 'mega' ? 0.78 : 0.56;
    shapes.box.add(x, y, height, 0, size, size / 3, 0.18, colour);
    shapes.box.add(x, y, height, 0, size / 3, size, 0.19, colour);
    if (kind === 'mega') shapes.gem.add(x, y, height + 0.2, spin, 0.3, 0.3, 0.3, WHITE);
  } else if (kind === 'ammo') {
    for (const offset of [-0.19, 0, 0.19]) {
      shapes.box.add(x + offset, y + 0.08, height, 0, 0.13, 0.32, 0.13, colour);
      shapes.cone.add(x + offset, y - 0.19, height, -Math.PI / 2, 0.22, 0.14, 0.14, mixColours(colour, WHITE, 0.5));
    }
  } else if (kind === 'energy') {
    shapes.neon.line(x + 0.14, y - 0.33, x - 0.14, y + 0.04, height, 0.12, colour);
    shapes.neon.line(x - 0.17, y, x + 0.17, y, height, 0.12, colour);
    shapes.neon.line(x + 0.14, y - 0.04, x - 0.14, y + 0.33, height, 0.12, colour);
  } else if (kind === 'armour') {
    shapes.box.add(x, y - 0.11, height, 0, 0.54, 0.32, 0.14, colour);
    shapes.box.add(x, y + 0.05, height, Math.PI / 4, 0.38, 0.38, 0.14, colour);
    shapes.neon.add(x, y - 0.02, height + 0.08, 0, 0.08, 0.4, 0.02, WHITE);
  } else {
    drawWeapon(
      shapes,
      kind === 'rifle' ? RIFLE : HEAVY,
      x - Math.cos(spin) * 0.36,
      y - Math.sin(spin) * 0.36,
      height,
      spin,
    );
  }
}

const PAD_CELLS = 1.14;

/** How many pixels across a pad is drawn. */
export function padPixels(scene: Scene): number {
  return PAD_CELLS * magnification(scene) * scene.stage.camera.pixelsPerCell;
}

export function drawPad(scene: Scene, pad: number, seconds: number): void {
  const { world, Position, Pad } = scene.game.state;
  const { shapes, labels } = scene.stage;
  const [x, y] = [Position.x[pad], Position.y[pad]];
  if (!scene.stage.camera.sees({ x, y })) return;
  const kind = Pad.kind[pad];
  const stocked = world.tick >= Pad.readyTick[pad];
  labels.keepClear(x, y, 0, padPixels(scene) * 0.8);
  magnified(shapes, x, y, magnification(scene), () => {
    shapes.cylinder.add(x, y, 0.02, 0, PAD_CELLS, PAD_CELLS, 0.04, 0x161b2a);
    shapes.ring.add(x, y, 0.05, 0, PAD_CELLS, PAD_CELLS, 1, ITEM_COLOURS[kind], stocked ? 1 : 0.45);
    if (!stocked) return;
    shapes.glow.add(x, y, 0.06, 0, 2.8, 2.8, 1, ITEM_COLOURS[kind], 0.5);
    const time = scene.stage.effects.isCalm ? 0 : seconds;
    drawItem(shapes, kind, x, y, 0.32 + 0.06 * Math.sin(time * 3 + pad), time * 1.2 + pad);
  });
}

export function drawPads(scene: Scene, seconds: number, withNames: boolean): void {
  const { world, pads, Position, Pad } = scene.game.state;
  for (const pad of pads) {
    const [x, y] = [Position.x[pad], Position.y[pad]];
    if (!isVisible(scene, x, y)) continue;
    drawPad(scene, pad, seconds);
    if (!withNames || world.tick < Pad.readyTick[pad]) continue;
    scene.stage.labels.tag(ITEMS[Pad.kind[pad]].label, x, y, 0, {
      key: `pad ${pad}`,
      pixels: 11,
      colour: ITEM_COLOURS[Pad.kind[pad]],
      drop: padPixels(scene) / 2 + 9,
      priority: PRIORITY.item,
    });
  }
}
