import { computed, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import * as z from 'zod/mini';
import { QUALITIES } from '../../render/quality.ts';
import { describeStorageFailure } from '../../storage/database.ts';
import type { Shelf } from '../../storage/shelf.ts';

const KEY = 'settings';

const percent = (initial: number): z.ZodMiniDefault<z.ZodMiniNumber> =>
  z._default(z.number().check(z.minimum(0), z.maximum(100)), initial);

const schema = z.object({
  masterVolume: percent(80),
  effectsVolume: percent(100),
  radioVolume: percent(100),
  quality: z._default(z.enum(['auto', ...QUALITIES]), 'auto'),
  motion: z._default(z.enum(['system', 'reduced', 'full']), 'system'),
  showsMinimap: z._default(z.boolean(), true),
  showsSpeech: z._default(z.boolean(), true),
  showsLessons: z._default(z.boolean(), true),
  /** "MODE/LESSON" for each lesson that need not be shown again. */
  learnt: z._default(z.array(z.string()), []),
  /** By mode, then by action. */
  bindings: z._default(z.record(z.string(), z.record(z.string(), z.array(z.string()))), {}),
});

export type Settings = z.infer<typeof schema>;

export const STORED_SETTINGS = { name: 'set of settings', version: 1, schema };

/** The player's settings. They hold for this visit even where they cannot be stored. */
export class Preferences {
  readonly current: Signal<Settings> = signal(schema.parse({}));
  readonly reducesMotion: ReadonlySignal<boolean>;
  /** Settles once the stored settings are in `current`. */
  readonly loaded: Promise<void>;
  private readonly shelf: Shelf;
  private readonly warn: (message: string) => void;

  constructor(shelf: Shelf, warn: (message: string) => void, systemReducesMotion: ReadonlySignal<boolean>) {
    this.shelf = shelf;
    this.warn = warn;
    this.reducesMotion = computed(() => {
      const { motion } = this.current.value;
      return motion === 'system' ? systemReducesMotion.value : motion === 'reduced';
    });
    const defaults = this.current.value;
    this.loaded = shelf.get(KEY, STORED_SETTINGS).then(
      (stored) => {
        if (stored && this.current.value === defaults) this.current.value = stored;
      },
      // Nothing is lost by starting with the defaults; a change that cannot be kept is reported.
      () => {},
    );
  }

  /** `edit` is also applied to what is stored, so that changes made in another tab are kept. Never rejects. */
  async change(edit: (settings: Settings) => Partial<Settings>, { isQuiet = false } = {}): Promise<void> {
    const edited = (settings: Settings): Settings => ({ ...settings, ...edit(settings) });
    const before = this.current.value;
    this.current.value = edited(before);
    try {
      await this.shelf.update(KEY, STORED_SETTINGS, (stored) => edited(stored ?? before));
    } catch (error) {
      if (!isQuiet) this.warn(`Settings last only until you leave: ${describeStorageFailure(error)}.`);
    }
  }
}
