import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { BoutResult } from '../../lab/bout.ts';
import { formatDuelCsv } from '../../lab/csv.ts';
import { planBouts, type Duel } from '../../lab/duel.ts';
import { scoreDuel, type DuelScore } from '../../lab/score.ts';
import { download } from '../files.tsx';
import { ConvergencePlot } from './convergence-plot.tsx';

export interface Run {
  readonly duel: Duel;
  readonly command: string;
  /** In the order they ended. */
  readonly results: readonly BoutResult[];
}

const MOST_POINTS = 60;

/** The score as it stood at even steps through the results. */
function scoreHistory(results: readonly BoutResult[]): DuelScore[] {
  const step = Math.ceil(results.length / MOST_POINTS);
  const ends = [...results.keys()].filter((index) => (results.length - 1 - index) % step === 0);
  const scores = ends.map((end) => scoreDuel(results.slice(0, end + 1)));
  return scores.filter(({ matches }, index) => matches > (scores[index - 1]?.matches ?? 0));
}

function verdictOn({ killShare, ci95 }: DuelScore, brains: readonly string[]): string {
  if (Math.abs(killShare - 0.5) <= ci95) return 'Too close to call: the interval includes an even split.';
  return `${brains[killShare > 0.5 ? 0 : 1]} is the stronger.`;
}

export function DuelProgress({ run, isRunning }: { run: Run | undefined; isRunning: boolean }): JSX.Element {
  const history = useMemo(() => scoreHistory(run?.results ?? []), [run]);
  if (!run) {
    return (
      <section class="panel outcome empty" aria-label="Result">
        <p>Run a duel to watch the first brain's share of the kills settle. At 50%, what it knows is worth nothing.</p>
      </section>
    );
  }
  const { duel, results, command } = run;
  const total = planBouts(duel).length;
  const score = history.at(-1);
  const percent = (share: number): string => (100 * share).toFixed(1);
  const state = isRunning ? 'Playing' : results.length < total ? 'Cancelled' : 'Finished';
  return (
    <section class="panel outcome" aria-label="Result">
      <p>
        Kills won by <b>{duel.brains[0]}</b> against <b>{duel.brains[1]}</b> in {duel.level.title}
      </p>
      <p class="figure">
        {score ? `${percent(score.killShare)}%` : '…'}
        {score && score.ci95 < 1 && <small> ± {percent(score.ci95)} (95% interval)</small>}
      </p>
      <p role="status">{isRunning || !score ? '\u00a0' : verdictOn(score, duel.brains)}</p>
      <ConvergencePlot history={history} total={total} />
      <label class="progress">
        <progress max={total} value={results.length} />
        {state}: {results.length} of {total} matches
      </label>
      <div class="row">
        <code>{command}</code>
        <button
          disabled={results.length === 0}
          onClick={() => download('duel.csv', formatDuelCsv(duel, results), 'text/csv')}
        >
          Save CSV
        </button>
      </div>
    </section>
  );
}
