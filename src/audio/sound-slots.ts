import * as z from 'zod/mini';
import { InputError } from '../level/input-error.ts';
import type { Recipe } from './speaker.ts';

/** A sound that the player may replace with a WAV of their own. */
export interface SoundSlot {
  /** Where the replacement is kept on the shelf. */
  readonly key: string;
  readonly label: string;
  readonly recipe: Recipe;
}

export const MAX_SOUND_SECONDS = 2;
/** More than two seconds of eight channels at 192 kHz and 32 bits. */
export const MAX_SOUND_BYTES = 16 * 1024 * 1024;

/** The file is kept as it came, so nothing of it is lost. */
export const STORED_SOUND = {
  name: 'sound',
  version: 1,
  schema: z.object({ name: z.string(), bytes: z.instanceof(Uint8Array) }),
};

const SAMPLE_RATE = 48_000;
/** What a program that streams a WAV writes for a size that it does not yet know. */
const UNKNOWN_SIZE = 0x7fff_0000;

/** `source` names the file in errors. */
export async function decodeWav(bytes: Uint8Array, source: string): Promise<AudioBuffer> {
  if (!/^RIFF.{4}WAVE$/s.test(String.fromCharCode(...bytes.subarray(0, 12)))) {
    throw new InputError(`${source}: ${bytes.length === 0 ? 'the file is empty' : 'not a WAV file'}`);
  }
  // Browsers play what there is of a file that was cut off. Some writers count the header, or omit a last pad byte.
  const declared = new DataView(bytes.buffer, bytes.byteOffset).getUint32(4, true);
  if (declared > bytes.length && declared < UNKNOWN_SIZE) {
    throw new InputError(`${source}: the file is cut short (${bytes.length} of ${declared + 8} bytes)`);
  }
  const sound = await new OfflineAudioContext(1, 1, SAMPLE_RATE).decodeAudioData(bytes.slice().buffer).catch(() => {
    throw new InputError(`${source}: the WAV is damaged, or in an encoding that this browser cannot play`);
  });
  // Resampling can add a sample.
  if (sound.length > MAX_SOUND_SECONDS * SAMPLE_RATE + 1) {
    const seconds = Math.ceil(sound.duration * 100) / 100;
    throw new InputError(`${source}: it lasts ${seconds} s, and a sound can last at most ${MAX_SOUND_SECONDS} s`);
  }
  return sound;
}
