import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import uPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import { TICKS_PER_SECOND } from '../../engine/world.ts';
import type { Progress } from '../../match/inspect/journal.ts';
import { formatClock } from '../../match/inspect/narrate.ts';
import { formatPercent } from '../../math/wording.ts';
import { cssColour } from '../../render/palette.ts';
import { fitPlot } from '../fit-plot.ts';
import { AXIS, PERCENT_AXIS } from '../plot-axes.ts';
import { follow } from '../shell.ts';
import type { RecordedProps, RecordedState } from './inspector-state.ts';

/** Besides the selected bot's. */
const MOST_LINES = 32;
const HEIGHT = 180;
const FONT = '11px system-ui';
const CLOCK_STEPS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600].map((seconds) => seconds * TICKS_PER_SECOND);

/** The selected bot comes last, to be drawn on top. */
function plottedBots({ minds, selection }: RecordedState): { entity: number; name: string; colour: number }[] {
  const bots = minds?.bots ?? [];
  const isSelected = ({ entity }: { entity: number }): boolean => entity === selection.value.bot;
  return [...bots.filter((bot) => !isSelected(bot)).slice(0, MOST_LINES), ...bots.filter(isSelected)];
}

function createPlot(state: RecordedState, container: HTMLElement): uPlot {
  const bots = plottedBots(state);
  const markNow = ({ ctx, bbox, valToPos }: uPlot): void => {
    ctx.fillStyle = '#ff8a3d';
    ctx.fillRect(valToPos(state.tick, 'x', true) - 1, bbox.top, 2, bbox.height);
  };
  const plot = new uPlot(
    {
      width: container.clientWidth,
      height: HEIGHT,
      legend: { show: false },
      cursor: { y: false, points: { show: false }, drag: { x: false } },
      scales: { x: { time: false, range: () => [0, Math.max(1, state.rewind.deck.lastTick)] }, y: { range: [0, 1] } },
      axes: [
        { ...AXIS, font: FONT, size: 24, incrs: CLOCK_STEPS, values: (_, ticks) => ticks.map(formatClock) },
        { ...PERCENT_AXIS, font: FONT, size: 42 },
      ],
      series: [
        {},
        ...bots.map(({ name, colour }, index) => ({
          label: name,
          points: { show: false },
          ...(index === bots.length - 1
            ? { stroke: '#fff', width: 2 }
            : { stroke: `${cssColour(colour)}70`, width: 1 }),
        })),
      ],
      hooks: { draw: [markNow] },
    },
    [[], ...bots.map(() => [])],
    container,
  );
  plot.over.addEventListener('click', ({ offsetX }) => state.rewind.seek(plot.posToVal(offsetX, 'x')));
  return plot;
}

function Plot({
  state,
  measure,
  title,
  meaning,
}: RecordedProps & { measure: keyof Progress; title: string; meaning: string }): JSX.Element {
  follow(state.playing);
  const { journal } = state.rewind.scouted.scout;
  const { bot } = state.selection.value;
  const container = useRef<HTMLDivElement>(null);
  const plot = useRef<uPlot>(null);
  useLayoutEffect(() => {
    plot.current = createPlot(state, container.current!);
    return fitPlot(plot.current, container.current!, HEIGHT);
  }, [bot]);
  useLayoutEffect(() => {
    const lines = plottedBots(state).map(({ entity }) => journal.progress.get(entity)![measure]);
    // A null leaves a gap in the line.
    plot.current!.setData([
      [...journal.sampleTicks],
      ...lines.map((line) => line.map((share) => (Number.isNaN(share) ? null : share))),
    ]);
  }, [bot, journal, journal.sampleTicks.length, state.tick]);
  const now =
    journal.progress.get(bot)?.[measure][journal.sampleTicks.findLastIndex((tick) => tick <= state.tick)] ?? NaN;
  return (
    <figure class="plot" aria-label={title}>
      <figcaption>
        <strong>
          {title} {Number.isNaN(now) ? '' : formatPercent(now)}
        </strong>{' '}
        <small>{meaning}</small>
      </figcaption>
      <div ref={container} />
    </figure>
  );
}

export function PlotsTab({ state }: RecordedProps): JSX.Element {
  return (
    <>
      <Plot state={state} measure="knowledge" title="Knowledge" meaning="of the level" />
      <Plot state={state} measure="accuracy" title="Accuracy" meaning="of its beliefs are true" />
      <small>White is the selected bot; the others are in their teams' colours. Click to go to a moment.</small>
    </>
  );
}
