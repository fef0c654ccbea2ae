import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { InputError, messageOf } from '../../level/input-error.ts';
import { formatClock } from '../../match/inspect/narrate.ts';
import { readReplayFile } from '../../match/replay-file.ts';
import { MAX_REPLAY_BYTES } from '../../match/tape.ts';
import { describeStorageFailure } from '../../storage/database.ts';
import { LATEST_KEPT, ReplayStore, type ReplayEntry } from '../../storage/replay-store.ts';
import { FileButton, readBytes } from '../files.tsx';
import type { Shell } from '../shell.ts';
import { ToolHeader } from '../tool-header.tsx';
import { downloadReplay } from './download-replay.ts';
import './replays.css';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** The stored replays, and the way to open one from a file. */
export function ReplaysScreen({ shell }: { shell: Shell }): JSX.Element {
  const store = useMemo(() => new ReplayStore(shell.shelf), [shell]);
  const [entries, setEntries] = useState<ReplayEntry[]>();
  /** Does something, says so if it fails, and lists the replays again. */
  const act = async (action: () => Promise<void>): Promise<void> => {
    try {
      await action();
      setEntries(await store.list());
    } catch (error) {
      const isInput = error instanceof InputError;
      shell.notices.warn(isInput ? messageOf(error) : `Replays cannot be reached: ${describeStorageFailure(error)}.`);
    }
  };
  useEffect(() => void act(async () => {}), []);

  const titleOf = ({ mode, level }: ReplayEntry): string =>
    [shell.games.find((game) => game.mode.name === mode)?.view.title ?? mode, level].filter(Boolean).join(' · ');
  const fileOf = async (entry: ReplayEntry): Promise<Uint8Array<ArrayBuffer>> => {
    const file = await store.read(entry.id);
    if (!file) throw new InputError(`${titleOf(entry)}: this replay is no longer stored`);
    return file;
  };
  const watch = (file: Uint8Array, source: string): Promise<void> =>
    shell.watch(
      readReplayFile(file, source),
      source,
      shell.tools.find(({ key }) => key === 'replays'),
    );
  const open = (file: File): void => void act(async () => watch(await readBytes(file, MAX_REPLAY_BYTES), file.name));
  const remove = (entry: ReplayEntry): void =>
    shell.notices.ask('Delete', `the replay of ${titleOf(entry)}`, () => void act(() => store.remove(entry.id)));
  const drop = (event: DragEvent): void => {
    event.preventDefault();
    if (event.dataTransfer?.files[0]) open(event.dataTransfer.files[0]);
  };

  return (
    <div class="tool replays" onDragOver={(event) => event.preventDefault()} onDrop={drop}>
      <ToolHeader title="Replays" onLeave={() => shell.leave()}>
        Every match is recorded. The latest {LATEST_KEPT} are kept here, and all that you pin.
      </ToolHeader>
      {entries?.length === 0 && <p class="panel">None yet. Play or watch a match, or drop a replay file here.</p>}
      <ul aria-label="Replays">
        {entries?.map((entry) => (
          <li key={entry.id} class="panel row">
            <div>
              <strong>{titleOf(entry)}</strong>
              <small>
                {WHEN.format(entry.playedAt)} · {formatClock(entry.ticks)}
                {entry.isFinished ? '' : ', unfinished'} · {Math.ceil(entry.bytes / 1000)} kB
              </small>
            </div>
            <button class="primary" onClick={() => void act(async () => watch(await fileOf(entry), titleOf(entry)))}>
              Watch
            </button>
            <button aria-pressed={entry.isPinned} onClick={() => void act(() => store.pin(entry.id, !entry.isPinned))}>
              {entry.isPinned ? 'Pinned' : 'Pin'}
            </button>
            <button
              onClick={() => void act(async () => downloadReplay(entry.mode, entry.playedAt, await fileOf(entry)))}
            >
              Save
            </button>
            <button
              disabled={entry.isPinned}
              title={entry.isPinned ? 'Unpin it first' : undefined}
              onClick={() => remove(entry)}
            >
              Delete
            </button>
          </li>
        ))}
      </ul>
      <div class="row">
        <FileButton onFile={open}>Open a replay file…</FileButton>
      </div>
    </div>
  );
}
