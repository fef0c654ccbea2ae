import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { decodeWav, MAX_SOUND_BYTES, MAX_SOUND_SECONDS, STORED_SOUND, type SoundSlot } from '../audio/sound-slots.ts';
import { Speaker } from '../audio/speaker.ts';
import { InputError } from '../level/input-error.ts';
import { describeStorageFailure } from '../storage/database.ts';
import { FileButton, readBytes } from './files.tsx';
import type { Shell } from './shell.ts';
import './styles/sounds.css';

const speaker = new Speaker();

function SoundRow({ shell: { shelf, notices }, slot }: { shell: Shell; slot: SoundSlot }): JSX.Element {
  const [own, setOwn] = useState<{ name: string; bytes: Uint8Array }>();
  /** Does something to the slot, then shows what it holds. */
  const act = async (action?: () => Promise<void>): Promise<void> => {
    try {
      await action?.();
      setOwn(await shelf.get(slot.key, STORED_SOUND));
    } catch (error) {
      const cause =
        error instanceof InputError ? error.message : `Sounds cannot be kept: ${describeStorageFailure(error)}`;
      notices.warn(action ? `${cause}. The old sound stays.` : `${cause}.`);
    }
  };
  useEffect(() => void act(), []);

  const play = async (): Promise<void> => speaker.play(own ? await decodeWav(own.bytes, own.name) : slot.recipe);
  const replace = async (file: File): Promise<void> => {
    const bytes = new Uint8Array(await readBytes(file, MAX_SOUND_BYTES));
    const sound = await decodeWav(bytes, file.name);
    await shelf.update(slot.key, STORED_SOUND, () => ({ name: file.name, bytes }));
    speaker.play(sound);
  };
  const reset = (): Promise<void> => shelf.update(slot.key, STORED_SOUND, () => undefined);

  return (
    <div class="sound" role="group" aria-label={slot.label}>
      <button type="button" class="quiet" aria-label={`Hear ${slot.label}`} onClick={() => void act(play)}>
        ▶
      </button>
      <strong>{slot.label}</strong>
      <span>{own?.name ?? 'Built in'}</span>
      {own && (
        <button type="button" class="quiet" onClick={() => notices.ask('Remove', own.name, () => void act(reset))}>
          Reset
        </button>
      )}
      <FileButton onFile={(file) => void act(() => replace(file))}>Replace…</FileButton>
    </div>
  );
}

/** A mode's sounds, to hear and to replace. */
export function SoundPanel({ shell, slots }: { shell: Shell; slots: readonly SoundSlot[] }): JSX.Element {
  speaker.setVolumes(shell.preferences.current.value);
  return (
    <section class="panel sounds" aria-label="Sounds">
      <h2>
        Sounds <small>Use any WAV of up to {MAX_SOUND_SECONDS} seconds</small>
      </h2>
      {slots.map((slot) => (
        <SoundRow key={slot.key} shell={shell} slot={slot} />
      ))}
    </section>
  );
}
