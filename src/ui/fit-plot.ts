import type uPlot from 'uplot';

/** Keeps a plot as wide as its container. The result stops that and destroys the plot, as an effect's clean-up. */
export function fitPlot(plot: uPlot, container: HTMLElement, height: number): () => void {
  const observer = new ResizeObserver(([{ contentRect }]) => plot.setSize({ width: contentRect.width, height }));
  observer.observe(container);
  return () => {
    observer.disconnect();
    plot.destroy();
  };
}
