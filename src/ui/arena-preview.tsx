import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import type { Arena } from '../level/arena.ts';
import { centreX, centreY } from '../level/grid.ts';
import { mapSectors } from '../level/sector-map.ts';
import { mixColours, sectorColour, WHITE } from '../render/palette.ts';

const UNKNOWN_COLOUR = 0x1c2338;
const MOST_NAMES = 32;

/** An arena from above, with the sectors that some bot remembers lit up. */
export function ArenaPreview({ arena, known }: { arena: Arena; known: ReadonlySet<string> }): JSX.Element {
  const { grid, sectorOf, sectorNames } = arena;
  const { width, height } = grid;
  const canvas = useRef<HTMLCanvasElement>(null);
  const centres = useMemo(() => (sectorNames.length <= MOST_NAMES ? mapSectors(arena).centreOf : []), [arena]);
  useEffect(() => {
    const colours = sectorNames.map((name, sector) =>
      known.has(name)
        ? mixColours(sectorColour(sector), WHITE, 0.06)
        : mixColours(UNKNOWN_COLOUR, sectorColour(sector), 0.2),
    );
    const image = new ImageData(width, height);
    const pixels = new DataView(image.data.buffer);
    sectorOf.forEach((sector, cell) => pixels.setUint32(cell * 4, sector < 0 ? 0 : (colours[sector] << 8) | 255));
    canvas.current!.getContext('2d')!.putImageData(image, 0, 0);
  }, [arena, known]);

  const count = sectorNames.filter((name) => known.has(name)).length;
  return (
    <figure class="preview">
      <div class="map" style={{ '--shape': width / height }} aria-hidden="true">
        <canvas ref={canvas} width={width} height={height} />
        {centres.map((cell, sector) => (
          <span
            key={cell}
            class={known.has(sectorNames[sector]) ? 'known' : undefined}
            style={{ left: `${(100 * centreX(grid, cell)) / width}%`, top: `${(100 * centreY(grid, cell)) / height}%` }}
          >
            {sectorNames[sector]}
          </span>
        ))}
      </div>
      <figcaption>
        {arena.title}: they know {count} of its {sectorNames.length} sectors
      </figcaption>
    </figure>
  );
}
