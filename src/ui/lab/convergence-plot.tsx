import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import uPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import type { DuelScore } from '../../lab/score.ts';
import { clamp } from '../../math/scalar.ts';
import { fitPlot } from '../fit-plot.ts';
import { AXIS, AXIS_COLOUR, PERCENT_AXIS } from '../plot-axes.ts';

const HEIGHT = 300;
const BOUND: uPlot.Series = { stroke: '#ff8a3d55', points: { show: false } };

function markEvenSplit(plot: uPlot): void {
  plot.ctx.fillStyle = AXIS_COLOUR;
  plot.ctx.fillRect(plot.bbox.left, plot.valToPos(0.5, 'y', true), plot.bbox.width, 1);
}

/** The kill share and its interval, against the matches played so far. */
export function ConvergencePlot({ history, total }: { history: readonly DuelScore[]; total: number }): JSX.Element {
  const container = useRef<HTMLDivElement>(null);
  const plot = useRef<uPlot>(null);
  useLayoutEffect(() => {
    const options: uPlot.Options = {
      width: container.current!.clientWidth,
      height: HEIGHT,
      legend: { show: false },
      cursor: { show: false },
      scales: { x: { time: false, range: [0, total] }, y: { range: [0, 1] } },
      axes: [
        { ...AXIS, label: 'Matches', labelFont: '12px system-ui', size: 26, incrs: [2, 4, 10, 20, 50, 100, 200, 500] },
        PERCENT_AXIS,
      ],
      series: [{}, BOUND, BOUND, { stroke: '#ff8a3d', width: 2 }],
      bands: [{ series: [1, 2], fill: '#ff8a3d26' }],
      hooks: { drawAxes: [markEvenSplit] },
    };
    plot.current = new uPlot(options, [[], [], [], []], container.current!);
    return fitPlot(plot.current, container.current!, HEIGHT);
  }, [total]);
  useLayoutEffect(() => {
    const lines = [1, -1, 0].map((side) => history.map(({ killShare, ci95 }) => clamp(killShare + side * ci95, 0, 1)));
    plot.current!.setData([history.map(({ matches }) => matches), ...lines]);
  }, [history, total]);
  return (
    <div ref={container} role="img" aria-label="The kill share and its interval, narrowing as matches are played" />
  );
}
