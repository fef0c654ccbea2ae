// Measures what memory is worth, and rewrites the tables in docs/memory-results.md and the plots in docs/figures.
// Name studies to run only those.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { isWorkerThread, Piscina } from 'piscina';
import { defineDuel } from '../src/lab/duel.ts';
import type { Level } from '../src/level/level.ts';
import { loadArenas } from './lab/arenas.ts';
import { playSeries, type Series, type SeriesMatch } from './lab/series.ts';
import { STUDIES, type Findings, type Played, type Round } from './lab/studies.ts';

/** The workers load this same file. */
export default playSeries;

const fromRoot = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));
const PAGE = fromRoot('docs/memory-results.md');

function publish(name: string, { table: [headings, ...rows], svg }: Findings, matches: number): void {
  const lines = [headings, headings.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`);
  const block = `<!-- ${name} -->\n\n${lines.join('\n')}\n\nEach figure is of ${matches} matches.\n\n<!-- end -->`;
  writeFileSync(
    PAGE,
    readFileSync(PAGE, 'utf8').replace(new RegExp(`<!-- ${name} -->.*?<!-- end -->`, 's'), () => block),
  );
  if (svg !== undefined) writeFileSync(fromRoot(`docs/figures/${name}.svg`), svg);
}

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      pairs: { type: 'string', default: '30' },
      workers: { type: 'string', default: String(availableParallelism()) },
      generator: { type: 'string', default: fromRoot('../shared/peers/make-map.mjs') },
      maps: { type: 'string', default: fromRoot('../shared/data/movingai') },
    },
  });
  const names = positionals.length > 0 ? positionals : Object.keys(STUDIES);
  const pairs = Number(values.pairs);
  if (!names.every((name) => Object.hasOwn(STUDIES, name)) || !(Number.isInteger(pairs) && pairs >= 2)) {
    console.error(`The studies are ${Object.keys(STUDIES).join(', ')}, and --pairs is a whole number from 2`);
    process.exit(2);
  }
  mkdirSync(fromRoot('docs/figures'), { recursive: true });
  const arenas = await loadArenas(values.generator, values.maps);
  const pool = new Piscina<Series, SeriesMatch[]>({
    filename: import.meta.url,
    minThreads: 1,
    maxThreads: Number(values.workers),
  });
  const playPairs = async (levels: readonly Level[], rounds: readonly Round[], times: number): Promise<Played> => {
    const series = await Promise.all(
      Array.from({ length: times * pairs }, (_, pair) => {
        const duels = rounds.map((round) => defineDuel({ ...round, level: levels[pair % levels.length] }));
        const unswapped = pool.run({ duels, bout: { pair, swapped: false } });
        // Swapping two equal brains would only replay the match.
        const isMirror = rounds.every(({ brains }) => brains[0] === brains[1]);
        return Promise.all(isMirror ? [unswapped] : [unswapped, pool.run({ duels, bout: { pair, swapped: true } })]);
      }),
    );
    return rounds.map((_, round) => series.map((pair) => pair.map((matches) => matches[round])));
  };
  const played = new Map<string, Promise<Played>>();
  const play = (levels: readonly Level[], rounds: readonly Round[], times: number = 1): Promise<Played> => {
    const key = JSON.stringify([levels[0].title, rounds, times]);
    if (!played.has(key)) played.set(key, playPairs(levels, rounds, times));
    return played.get(key)!;
  };

  const tables: Record<string, Findings['table']> = {};
  for (const name of names) {
    const findings = await STUDIES[name]({ ...arenas, play });
    publish(name, findings, 2 * pairs * (findings.times ?? 1));
    tables[name] = findings.table;
    console.error(`${name}: done`);
  }
  await pool.destroy();
  execFileSync('npx', ['oxfmt', PAGE], { cwd: fromRoot('') });
  const matches = (await Promise.all(played.values())).flat(3);
  const longestStuckSeconds = Math.max(...matches.map((match) => match.longestStuckSeconds));
  console.log(JSON.stringify({ matches: matches.length, longestStuckSeconds, ...tables }));
}

if (!isWorkerThread) await main();
