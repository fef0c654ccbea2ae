import { CourtScenery } from '../../../render/court/scenery.ts';
import { Trail } from '../../../render/court/trail.ts';
import { Interpolation } from '../../../render/interpolation.ts';
import { brickColour } from '../../../render/level-colours.ts';
import type { Devices } from '../../../render/mode-view.ts';
import { teamColour } from '../../../render/palette.ts';
import type { Breaker } from '../mode.ts';
import { ballSpeed } from '../rules/balls.ts';
import { layOut } from '../rules/field.ts';
import { ENTITIES } from '../rules/state.ts';

export const PLAYER_COLOUR = teamColour(0);
export const PILOT_COLOUR = teamColour(1);
export const DANGER_COLOUR = 0xff4d5e;
const CEILING_TINT = 0x8a5cff;

/** What the parts of the Breaker view share. */
export interface Scene extends Devices {
  readonly game: Breaker;
  readonly isPlayed: boolean;
  readonly shown: Interpolation;
  /** By entity. */
  readonly trails: readonly Trail[];
  /** The ticks at which each slot's brick, and the paddle, were last hit, and at which a life was last lost. */
  readonly brickHitTick: Float64Array;
  paddleHitTick: number;
  lifeLostTick: number;
  /** The stage's own colour for each slot. */
  paints: { stage: number; bySlot: Uint8Array } | undefined;
}

export function createScene(game: Breaker, devices: Devices, isPlayed: boolean): Scene {
  const { court, field } = game.state;
  const { width, height } = court.walls;
  devices.stage.add(new CourtScenery({ width, height, tiles: new Uint8Array(0) }, 'y', CEILING_TINT, PLAYER_COLOUR));
  return {
    ...devices,
    game,
    isPlayed,
    shown: new Interpolation(court.Position, 1 + 2 * ballSpeed(game.state)),
    trails: Array.from({ length: ENTITIES }, () => new Trail()),
    brickHitTick: new Float64Array(field.bricks.length).fill(-Infinity),
    paddleHitTick: -Infinity,
    lifeLostTick: -Infinity,
    paints: undefined,
  };
}

export function colourOfBrick(scene: Scene, slot: number, brick: number): number {
  const { set, field, Run, paddle } = scene.game.state;
  const stage = Run.stage[paddle];
  if (scene.paints?.stage !== stage) {
    scene.paints = { stage, bySlot: layOut(field, set.stages[stage], set.stages[stage].colours) };
  }
  return brickColour(brick, scene.paints.bySlot[slot]);
}
