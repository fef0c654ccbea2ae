import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { BotMemory } from '../ai/bot-memory.ts';
import type { Arena } from '../level/arena.ts';
import { InputError } from '../level/input-error.ts';
import type { Level } from '../level/level.ts';
import { formatMemoryFile, MAX_MEMORY_BYTES, readMemoryFile } from '../match/memory-file.ts';
import { countOf } from '../math/wording.ts';
import { mixColours, sectorColour, WHITE } from '../render/palette.ts';
import { describeStorageFailure } from '../storage/database.ts';
import { download, FileButton, readBytes } from './files.tsx';
import type { Shell } from './shell.ts';
import { TerrainMap } from './terrain-map.tsx';

/** "7 bots: 15 rooms, 17 items", counting each place once however many bots know it. */
function summariseScope(memories: readonly BotMemory[]): string {
  const places = new Map<string, Set<string>>();
  for (const [name, { records }] of memories.flatMap(({ tables }) => Object.entries(tables))) {
    places.set(name, new Set([...(places.get(name) ?? []), ...records.map(({ place }) => place)]));
  }
  const counts = [...places].map(
    ([name, known]) => `${known.size} ${known.size === 1 ? name.replace(/s$/, '') : name}`,
  );
  return `${countOf(memories.length, 'bot')}: ${counts.join(', ')}`;
}

/** An arena with the sectors that some bot remembers lit up. */
function ArenaPreview({ arena, known }: { arena: Arena; known: ReadonlySet<string> }): JSX.Element {
  const { title, sectorNames } = arena;
  const lit = useMemo(() => {
    const all = sectorNames.map((name, sector) => [name, mixColours(sectorColour(sector), WHITE, 0.06)] as const);
    return new Map(all.filter(([name]) => known.has(name)));
  }, [arena, known]);
  return (
    <TerrainMap
      terrain={arena}
      lit={lit}
      caption={`${title}: they know ${lit.size} of its ${sectorNames.length} sectors`}
    />
  );
}

interface MemoryPanelProps {
  shell: Shell;
  level: Level | undefined;
  scope: string;
}

/** What the bots remember of each level, and the means to export, import and wipe it. */
export function MemoryPanel({ shell: { memories: store, notices }, level, scope }: MemoryPanelProps): JSX.Element {
  const [memories, setMemories] = useState<BotMemory[]>();
  /** Does something to the store, then shows what it holds. */
  const act = async (action?: () => Promise<void>): Promise<void> => {
    try {
      await action?.();
      setMemories(await store.load());
    } catch (error) {
      notices.warn(
        error instanceof InputError ? error.message : `Memories cannot be kept: ${describeStorageFailure(error)}.`,
      );
    }
  };
  useEffect(() => void act(), []);

  const importFile = async (file: File): Promise<void> => {
    const imported = readMemoryFile(await readBytes(file, MAX_MEMORY_BYTES), file.name);
    const { replaced } = await store.import(imported);
    const aside = replaced > 0 ? ' What they knew before is set aside under Storage.' : '';
    notices.inform(`Imported ${imported.length} bots' memories from ${file.name}.${aside}`);
  };
  const exportAll = async (): Promise<void> =>
    download('grudge-memories.json', formatMemoryFile(await store.load()), 'application/json');
  const wipe = (what: string, wiped?: string): void =>
    notices.ask('Wipe', what, () => void act(() => store.wipe(wiped)));

  const all = memories ?? [];
  const scopes = [...new Set(all.map((memory) => memory.scope))].map((one) =>
    all.filter((memory) => memory.scope === one),
  );
  const known = useMemo(() => {
    const tables = all.filter((memory) => memory.scope === scope).flatMap((memory) => Object.values(memory.tables));
    return new Set(tables.flatMap(({ records }) => records.map(({ place }) => place)));
  }, [memories, scope]);

  return (
    <section class="panel memories" aria-labelledby="memories-heading">
      <h2 id="memories-heading">What the bots remember</h2>
      {level?.kind === 'arena' && <ArenaPreview arena={level} known={known} />}
      {memories?.length === 0 && (
        <p class="empty">Nothing yet. Whatever they learn in a match will be here next time.</p>
      )}
      <ul>
        {scopes.map((group) => (
          <li key={group[0].scope}>
            <strong>{group[0].title}</strong>
            <span>{summariseScope(group)}</span>
            <button
              class="quiet"
              aria-label={`Wipe ${group[0].title}`}
              onClick={() => wipe(`what the bots remember of ${group[0].title}`, group[0].scope)}
            >
              Wipe
            </button>
          </li>
        ))}
      </ul>
      <div class="row">
        <button disabled={all.length === 0} onClick={() => void act(exportAll)}>
          Export
        </button>
        <FileButton onFile={(file) => void act(() => importFile(file))}>Import…</FileButton>
        <button disabled={all.length === 0} onClick={() => wipe('all that the bots remember')}>
          Wipe all
        </button>
      </div>
    </section>
  );
}
