import { decodeWav, STORED_SOUND, type SoundSlot } from '../../../audio/sound-slots.ts';
import { CourtScenery } from '../../../render/court/scenery.ts';
import { Trail } from '../../../render/court/trail.ts';
import { Interpolation } from '../../../render/interpolation.ts';
import type { Devices } from '../../../render/mode-view.ts';
import { teamColour } from '../../../render/palette.ts';
import type { Pong } from '../mode.ts';
import { ENTITIES } from '../rules/state.ts';
import { SOUND_SLOTS } from './sounds.ts';

/** What the parts of the Pong view share. */
export interface Scene extends Devices {
  readonly game: Pong;
  readonly players: readonly number[];
  readonly scenery: CourtScenery;
  readonly shown: Interpolation;
  readonly trail: Trail;
  /** The tick at which each paddle last met the ball. */
  readonly hitTick: Float64Array;
  /** The player's replacements, as they finish loading. */
  readonly ownSounds: Map<SoundSlot, AudioBuffer>;
}

async function loadOwnSound({ shelf, ownSounds }: Scene, slot: SoundSlot): Promise<void> {
  const stored = await shelf.get(slot.key, STORED_SOUND);
  if (stored) ownSounds.set(slot, await decodeWav(stored.bytes, stored.name));
}

export function createScene(game: Pong, devices: Devices, players: readonly number[]): Scene {
  const { board, court, cellsPerTick } = game.state;
  const scene = {
    ...devices,
    game,
    players,
    scenery: devices.stage.add(new CourtScenery(board, 'x', teamColour(0), teamColour(1))),
    shown: new Interpolation(court.Position, 1 + cellsPerTick),
    trail: new Trail(),
    hitTick: new Float64Array(ENTITIES).fill(-Infinity),
    ownSounds: new Map(),
  };
  // Where storage fails, the built-in sounds play; the page has already told the player why.
  void Promise.allSettled(Object.values(SOUND_SLOTS).map((slot) => loadOwnSound(scene, slot)));
  return scene;
}

export function colourOf({ state }: Pong, paddle: number): number {
  return teamColour(Math.max(0, state.court.paddles.indexOf(paddle)));
}
