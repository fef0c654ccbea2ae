import { NOBODY } from '../../../engine/world.ts';
import { centreX, centreY } from '../../../level/grid.ts';
import { canSee } from '../../../level/rays.ts';
import type { Point } from '../../../render/camera.ts';
import { GridScenery } from '../../../render/grid-scenery.ts';
import { Interpolation } from '../../../render/interpolation.ts';
import type { Devices } from '../../../render/mode-view.ts';
import { sectorColour, teamColour } from '../../../render/palette.ts';
import type { Deathmatch } from '../mode.ts';
import { EYESIGHT } from '../tuning.ts';

/** What the parts of the deathmatch view share. */
export interface Scene extends Devices {
  readonly game: Deathmatch;
  /** The fighter through whose eyes the arena is seen; NOBODY for a spectator, who sees all. */
  readonly viewer: number;
  readonly scenery: GridScenery;
  readonly shown: Interpolation;
  /** The tick at which each fighter was last hit. */
  readonly hitTick: Int32Array;
  /** While set, by the inspector, it draws each frame in place of the view. */
  readonly takeover: { draw?: ((gameSeconds: number, seconds: number) => void) | undefined };
}

/** Which labels stay where there is no room for all. */
export const PRIORITY = { fighter: 5, ghost: 4, mistake: 3, sector: 2, item: 1 } as const;
/** From afar, figures are drawn as if the zoom were this, up to a limit. */
const READABLE_PIXELS_PER_CELL = 24;
const MOST_MAGNIFICATION = 1.8;
/** A larger arena is too small to read when shown whole. */
const WIDEST_VIEW = { across: 90, down: 64 };

export function magnification({ stage }: Scene): number {
  return Math.max(1, Math.min(MOST_MAGNIFICATION, READABLE_PIXELS_PER_CELL / stage.camera.pixelsPerCell));
}

/** Frames the whole arena or, of a large one, the part around a fighter. */
export function overlook(scene: Scene, fighter: number, seconds: number): void {
  const { camera } = scene.stage;
  const { grid } = scene.game.state.arena;
  if (grid.width <= WIDEST_VIEW.across && grid.height <= WIDEST_VIEW.down) camera.fit(grid.width, grid.height, seconds);
  else camera.roam(placeOf(scene, fighter), grid, 60, 52, seconds);
}

export function createScene(game: Deathmatch, devices: Devices, viewer: number): Scene {
  const scene = {
    ...devices,
    game,
    viewer,
    scenery: devices.stage.add(new GridScenery(game.state.arena.grid)),
    shown: new Interpolation(game.state.Position),
    hitTick: new Int32Array(game.seats.length + 1).fill(-1000),
    takeover: {},
  };
  paintSectors(scene);
  return scene;
}

export function paintSectors({ game, scenery }: Scene): void {
  const { sectorOf, sectorNames } = game.state.arena;
  const colours = sectorNames.map((_, sector) => sectorColour(sector));
  scenery.paintFloor((cell) => colours[sectorOf[cell]]);
}

/** Whose sight is asked about, and where everyone is taken to stand. */
export type Sight = Pick<Scene, 'game' | 'stage' | 'viewer'> & { readonly shown: Pick<Interpolation, 'x' | 'y'> };

/** A player sees as far as a bot does and is stopped by the same walls, but sees all round. A spectator sees the screen. */
export function isVisible({ game, stage, viewer, shown }: Sight, x: number, y: number): boolean {
  if (viewer === NOBODY) return stage.camera.sees({ x, y });
  const inRange = Math.hypot(x - shown.x[viewer], y - shown.y[viewer]) <= EYESIGHT.rangeCells;
  return inRange && canSee(game.state.arena.grid, shown.x[viewer], shown.y[viewer], x, y);
}

/** Teammates report where they are by radio. */
export function isFighterVisible(scene: Sight, fighter: number): boolean {
  const { team } = scene.game.state.Fighter;
  const isMate = scene.viewer !== NOBODY && team[fighter] === team[scene.viewer];
  return isMate || isVisible(scene, scene.shown.x[fighter], scene.shown.y[fighter]);
}

export function placeOf({ shown }: Sight, entity: number): Point {
  return { x: shown.x[entity], y: shown.y[entity] };
}

export function centreOf({ game }: Scene, cell: number): Point {
  const { grid } = game.state.arena;
  return { x: centreX(grid, cell), y: centreY(grid, cell) };
}

export function colourOf(game: Deathmatch, fighter: number): number {
  return teamColour(game.state.Fighter.team[fighter]);
}
