import type { DuelOptions } from '../../src/lab/duel.ts';
import { estimateRatio, marginOf, sum, type Estimate } from '../../src/lab/statistics.ts';
import type { Level } from '../../src/level/level.ts';
import { FACULTIES } from '../../src/modes/deathmatch/bots/brain.ts';
import { SKILLS, type Skill } from '../../src/modes/deathmatch/tuning.ts';
import type { Arenas } from './arenas.ts';
import { drawPlot } from './plot.ts';
import type { SeriesMatch } from './series.ts';

export type Round = Omit<DuelOptions, 'level'>;
/** By round, then by pair: the pair's two matches. */
export type Played = SeriesMatch[][][];

export interface Bench extends Arenas {
  /** Plays paired series of these rounds, `times` the usual number, dealing the levels out to the pairs in turn. */
  play(levels: readonly Level[], rounds: readonly Round[], times?: number): Promise<Played>;
}

export interface Findings {
  /** Its first row holds the headings. */
  readonly table: readonly (readonly string[])[];
  readonly svg?: string;
  /** How many times the usual number of matches stand behind each figure. */
  readonly times?: number;
}

const REMEMBERED = [0, 1, 2, 3];

const versus = (brain: string, rival: string, count: number = 1): Round[] =>
  Array.from({ length: count }, () => ({ brains: [brain, rival] }));
const totals = (pairs: Played[0], read: (match: SeriesMatch) => number): number[] =>
  pairs.map((pair) => sum(pair.map(read)));
const percent = ({ value, ci95 }: Estimate): string => `${(100 * value).toFixed(1)} ± ${(100 * ci95).toFixed(1)}`;

function shareOf(pairs: Played[0]): Estimate {
  return estimateRatio(
    totals(pairs, ({ kills }) => kills[0]),
    totals(pairs, ({ kills }) => kills[0] + kills[1]),
  );
}

/** The generated maps' longer series also serve `learning`. */
function seriesAgainst(bench: Bench, levels: readonly Level[], rival: string): Promise<Played> {
  const isPlotted = levels === bench.generated && (rival === 'amnesiac' || rival === 'sighting');
  const isWarmed = rival === 'sighting' || rival === 'danger';
  return bench.play(levels, versus('memory', rival, isPlotted ? REMEMBERED.length : isWarmed ? 2 : 1));
}

async function targets(bench: Bench): Promise<Findings> {
  const against = (rival: string, round: number) => async (levels: readonly Level[]) =>
    shareOf((await seriesAgainst(bench, levels, rival))[round]);
  const once = (round: Round) => async (levels: readonly Level[]) => shareOf((await bench.play(levels, [round]))[0]);
  const rows: [string, string, (levels: readonly Level[]) => Promise<Estimate>][] = [
    ['`amnesiac`', '75', against('amnesiac', 0)],
    ['`classic`', '75', against('classic', 0)],
    ['`sighting`', '62', against('sighting', 0)],
    ['`danger`', '62', against('danger', 0)],
    ['`sighting`, `--warm 1`', '70', against('sighting', 1)],
    ['`danger`, `--warm 1`', '70', against('danger', 1)],
    ['`amnesiac`, `--ffa`', '58', once({ brains: ['memory', 'amnesiac'], freeForAll: true })],
    ['itself, from the first side', '50', once({ brains: ['memory', 'memory'] })],
    ['(`oracle` against `amnesiac`)', '', once({ brains: ['oracle', 'amnesiac'] })],
  ];
  const groups = [bench.builtIn, bench.generated, bench.real];
  const cells = rows.map(async ([name, target, measure]) => [
    name,
    target,
    ...(await Promise.all(groups.map(measure))).map(percent),
  ]);
  return {
    table: [['Against', 'Target', 'Built-in arenas', 'Generated maps', 'Real maps'], ...(await Promise.all(cells))],
  };
}

async function learning(bench: Bench): Promise<Findings> {
  const lines = await Promise.all(
    ['amnesiac', 'sighting'].map(
      async (rival) => [`against ${rival}`, (await seriesAgainst(bench, bench.generated, rival)).map(shareOf)] as const,
    ),
  );
  return {
    table: [
      ['Matches remembered', ...REMEMBERED.map(String)],
      ...lines.map(([name, shares]) => [name, ...shares.map(percent)]),
    ],
    svg: drawPlot({
      title: 'Kill share of memory, by matches remembered',
      xLabel: 'Matches remembered',
      xs: REMEMBERED,
      lines: Object.fromEntries(lines),
    }),
  };
}

async function parts(bench: Bench): Promise<Findings> {
  const rows = FACULTIES.map(async (part) => {
    const share = shareOf((await bench.play(bench.generated, versus('memory', `memory:${part}=off`)))[0]);
    return [`\`${part}\``, percent({ ...share, value: share.value - 0.5 })];
  });
  return { table: [['Part', 'Points above 50'], ...(await Promise.all(rows))] };
}

async function forgetting(bench: Bench): Promise<Findings> {
  const percents = [0, 30, 60, 90];
  const shares = await Promise.all(
    percents.map(async (forgotten) => {
      const rounds = versus(`memory:forget=${forgotten / 100}`, 'sighting');
      return shareOf((await bench.play(bench.generated, rounds))[0]);
    }),
  );
  return {
    table: [
      ['Forgotten a minute', ...percents.map((forgotten) => `${forgotten}%`)],
      ['against sighting', ...shares.map(percent)],
    ],
    svg: drawPlot({
      title: 'Kill share of memory, by forgetting',
      xLabel: 'Unrefreshed records forgotten a minute (%)',
      xs: percents,
      lines: { 'against sighting': shares },
    }),
  };
}

async function difficulties(bench: Bench): Promise<Findings> {
  const brainOf = ({ forgetPerMinute, misrememberChance }: Skill): string =>
    `memory:forget=${forgetPerMinute},misremember=${misrememberChance}`;
  const rows = (
    [
      ['normal', 'easy'],
      ['hard', 'normal'],
      ['hard', 'easy'],
    ] as const
  ).map(async ([better, worse]) => {
    const played = await bench.play(bench.generated, versus(brainOf(SKILLS[better]), brainOf(SKILLS[worse])));
    return [`${better} against ${worse}`, ...played.map(shareOf).map(percent)];
  });
  return { table: [['Lapses of', 'Kill share'], ...(await Promise.all(rows))] };
}

/** How much lower the rival's kills over deaths are in `treated` than in `control`, which share their seeds. */
function cutInRatio(treated: Played[0], control: Played[0]): [control: number, treated: number, cut: Estimate] {
  const [withModel, without] = [treated, control].map((pairs) => {
    const [kills, deaths] = [totals(pairs, (match) => match.kills[1]), totals(pairs, (match) => match.deaths[1])];
    return {
      ratio: sum(kills) / sum(deaths),
      errors: kills.map((own, pair) => own / sum(kills) - deaths[pair] / sum(deaths)),
    };
  });
  const left = withModel.ratio / without.ratio;
  const ci95 = left * marginOf(withModel.errors.map((error, pair) => error - without.errors[pair]));
  return [without.ratio, withModel.ratio, { value: 1 - left, ci95 }];
}

async function habits(bench: Bench): Promise<Findings> {
  // `habit` makes few kills, so its ratio needs more matches than a share does.
  const times = 3;
  const columnsFor = async (size: number): Promise<string[][]> => {
    const [full, control] = await Promise.all(
      ['memory', 'memory:enemies=off'].map((brain) => {
        const rounds = [...versus(brain, 'habit', REMEMBERED.length), ...versus(brain, 'habit:route=2')];
        return bench.play(
          bench.generated,
          rounds.map((round) => ({ ...round, size })),
          times,
        );
      }),
    );
    return full.map((pairs, round) => {
      const [without, withModel, cut] = cutInRatio(pairs, control[round]);
      return [`${without.toFixed(2)} → ${withModel.toFixed(2)}`, percent(cut)];
    });
  };
  const [teams, alone] = await Promise.all([4, 1].map(columnsFor));
  const rows = [...REMEMBERED.map(String), '4, and a new route'].map((name, round) => [
    name,
    ...teams[round],
    ...alone[round],
  ]);
  return { table: [['Matches remembered', 'Ratio, 4 v 4', 'Cut (%)', 'Ratio, 1 v 1', 'Cut (%)'], ...rows], times };
}

async function moved(bench: Bench): Promise<Findings> {
  // A duel's seed decides where its items lie.
  const [learn] = versus('memory', 'sighting');
  const played = await bench.play(bench.generated, [learn, { ...learn, seed: 2 }]);
  const wrongAt = (pairs: Played[0], when: number): string =>
    percent(
      estimateRatio(
        totals(pairs, ({ beliefs }) => beliefs[when].wrong),
        totals(pairs, ({ beliefs }) => beliefs[when].held),
      ),
    );
  const rows = ['First', 'Every item moved'].map((name, round) => [
    name,
    round === 0 ? '' : wrongAt(played[round], 0),
    wrongAt(played[round], 1),
    percent(shareOf(played[round])),
  ]);
  return {
    table: [['Match', 'Wrong beliefs at its start (%)', 'At its end (%)', 'Kill share against `sighting`'], ...rows],
  };
}

export const STUDIES: Readonly<Record<string, (bench: Bench) => Promise<Findings>>> = {
  targets,
  learning,
  parts,
  forgetting,
  difficulties,
  habits,
  moved,
};
