import type uPlot from 'uplot';

export const AXIS_COLOUR = '#9daacb';
export const AXIS: uPlot.Axis = { stroke: AXIS_COLOUR, grid: { stroke: '#1c2540', width: 1 }, ticks: { show: false } };

/** For values from 0 to 1. */
export const PERCENT_AXIS: uPlot.Axis = {
  ...AXIS,
  incrs: [0.25],
  values: (_, shares) => shares.map((share) => `${share * 100}%`),
};
