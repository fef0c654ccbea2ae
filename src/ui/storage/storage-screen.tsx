import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { InputError } from '../../level/input-error.ts';
import { formatBackup, MAX_BACKUP_BYTES, readBackup } from '../../storage/backup-file.ts';
import { discard, eraseEverything, putBack, readEverything, restore } from '../../storage/backup.ts';
import { describeStorageFailure } from '../../storage/database.ts';
import type { StoredRecord } from '../../storage/stored-value.ts';
import { download, FileButton, readBytes } from '../files.tsx';
import type { Shell } from '../shell.ts';
import { ToolHeader } from '../tool-header.tsx';
import { bundleSetAside, describeRecords, type Bundle } from './contents.ts';
import './storage.css';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
const REASONS = { damaged: 'Could not be read', replaced: 'Replaced' };

function save(what: string, records: readonly StoredRecord[]): void {
  download(`grudge-${what}-${new Date().toISOString().slice(0, 10)}.json`, formatBackup(records), 'application/json');
}

/** Browsers may clear a site's data when the disk runs low, unless they have agreed not to. */
function Protection({ shell }: { shell: Shell }): JSX.Element | null {
  const [isProtected, setIsProtected] = useState<boolean>();
  // Absent over plain http.
  useEffect(() => void navigator.storage?.persisted().then(setIsProtected, () => {}), []);
  const ask = async (): Promise<void> => {
    if (await navigator.storage.persist()) setIsProtected(true);
    else shell.notices.warn('The browser declined. Keep a backup instead.');
  };
  if (isProtected === undefined) return null;
  if (isProtected) return <p>The browser has agreed never to clear this by itself.</p>;
  return (
    <div class="row">
      <p>The browser may clear this if its disk runs low.</p>
      <button onClick={() => void ask()}>Ask it not to</button>
    </div>
  );
}

/** All that this browser keeps: its backup, and what has been set aside. */
export function StorageScreen({ shell }: { shell: Shell }): JSX.Element {
  const { database, memories, notices } = shell;
  const [contents, setContents] = useState<{ summary: string; bundles: Bundle[] }>();
  const [hasChanged, setHasChanged] = useState(false);
  // With storage full this fails, and a backup then carries the journal as it is.
  const settle = (): Promise<void> => memories.settle().catch(() => {});
  /** Does something, says so if it fails, and looks at the storage again. */
  const act = async (action?: () => Promise<void>): Promise<void> => {
    try {
      await settle();
      if (action) await action().then(settle);
      const everything = await readEverything(database);
      setContents({ summary: describeRecords(everything), bundles: bundleSetAside(everything) });
    } catch (error) {
      notices.warn(
        error instanceof InputError ? error.message : `Nothing was changed: ${describeStorageFailure(error)}.`,
      );
    }
  };
  const change = (action: () => Promise<void>): void => void act(() => action().then(() => setHasChanged(true)));
  useEffect(() => void act(), []);

  const restoreFile = async (file: File): Promise<void> => {
    const records = readBackup(await readBytes(file, MAX_BACKUP_BYTES), file.name);
    const { replaced, skipped } = await restore(database, records);
    const aside = replaced > 0 ? ' What it replaced is set aside below.' : '';
    if (skipped === 0) notices.inform(`${file.name} is restored.${aside}`);
    else
      notices.warn(`${file.name} is restored, except where a newer Grudge has saved, which is left as it is.${aside}`);
  };
  const erase = (): void => notices.ask('Erase', contents!.summary, () => change(() => eraseEverything(database)));
  const drop = ({ keys, records }: Bundle): void =>
    notices.ask('Discard', describeRecords(records), () => void act(() => discard(database, keys)));
  // Settings that the page has already read would otherwise be saved over the restored ones.
  const leave = (): void => (hasChanged ? location.replace(location.pathname) : shell.leave());

  return (
    <div class="tool storage">
      <ToolHeader title="Storage" onLeave={leave} />
      <section class="panel" aria-labelledby="stored-heading">
        <h2 id="stored-heading">In this browser</h2>
        <strong>{contents && (contents.summary || 'Nothing yet')}</strong>
        <p>One backup file holds all of it. Restoring one erases nothing: what it replaces is set aside.</p>
        <div class="row">
          <button
            class="primary"
            disabled={!contents?.summary}
            onClick={() => void act(async () => save('backup', await readEverything(database)))}
          >
            Back up
          </button>
          <FileButton onFile={(file) => change(() => restoreFile(file))}>Restore…</FileButton>
          <button disabled={!contents?.summary} onClick={erase}>
            Erase everything
          </button>
        </div>
        <Protection shell={shell} />
      </section>
      <section class="panel" aria-labelledby="aside-heading">
        <h2 id="aside-heading">Set aside</h2>
        <p>What is damaged or replaced waits here. A download is a backup file, which can be mended and restored.</p>
        {contents?.bundles.length === 0 && <strong>Nothing</strong>}
        <ul>
          {contents?.bundles.map((bundle) => (
            <li key={String(bundle.keys[0])} class="row">
              <div>
                <strong>{describeRecords(bundle.records)}</strong>
                <small>
                  {REASONS[bundle.reason]}
                  {bundle.at > 0 && ` · ${WHEN.format(bundle.at)}`}
                </small>
              </div>
              {bundle.reason === 'replaced' && (
                <button onClick={() => change(() => putBack(database, bundle.keys))}>Put back</button>
              )}
              <button onClick={() => void act(async () => save('set-aside', bundle.records))}>Download</button>
              <button onClick={() => drop(bundle)}>Discard</button>
            </li>
          ))}
        </ul>
      </section>
    </div>
  );
}
