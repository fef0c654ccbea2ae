import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import * as z from 'zod/mini';
import type { Shelf } from '../../storage/shelf.ts';
import type { StoredFormat } from '../../storage/stored-value.ts';

const KEY = 'player-name';
export const STORED_NAME: StoredFormat<string> = { name: 'name', version: 1, schema: z.string() };

const name = signal('');

/** The name that this browser plays under. Without storage it is asked for again next time, which needs no warning. */
export function usePlayerName(shelf: Shelf): { value: string; set(text: string): void; keep(): void } {
  useEffect(
    () =>
      void shelf.get(KEY, STORED_NAME).then(
        (stored) => (name.value ||= stored ?? ''),
        () => {},
      ),
    [],
  );
  return {
    value: name.value,
    set: (text) => void (name.value = text),
    keep: () => void shelf.update(KEY, STORED_NAME, () => name.value).catch(() => {}),
  };
}
