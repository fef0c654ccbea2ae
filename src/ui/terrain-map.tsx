import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import type { Spot, Terrain } from '../level/arena.ts';
import { mapSectors } from '../level/sector-map.ts';
import { mixColours, sectorColour } from '../render/palette.ts';
import './styles/terrain-map.css';

const UNLIT_COLOUR = 0x1c2338;
const MOST_NAMES = 32;

interface TerrainMapProps {
  terrain: Terrain;
  /** The colours of the sectors to light up, by name. */
  lit: ReadonlyMap<string, number>;
  marks?: readonly (Spot & { symbol: string })[];
  caption: string;
}

/** An arena from above. */
export function TerrainMap({ terrain, lit, marks = [], caption }: TerrainMapProps): JSX.Element {
  const { grid, sectorOf, sectorNames } = terrain;
  const { width, height } = grid;
  const canvas = useRef<HTMLCanvasElement>(null);
  const centres = useMemo(() => (sectorNames.length <= MOST_NAMES ? mapSectors(terrain).centreOf : []), [terrain]);
  useEffect(() => {
    const colours = sectorNames.map(
      (name, sector) => lit.get(name) ?? mixColours(UNLIT_COLOUR, sectorColour(sector), 0.2),
    );
    const image = new ImageData(width, height);
    const pixels = new DataView(image.data.buffer);
    sectorOf.forEach((sector, cell) => pixels.setUint32(cell * 4, sector < 0 ? 0 : (colours[sector] << 8) | 255));
    canvas.current!.getContext('2d')!.putImageData(image, 0, 0);
  }, [terrain, lit]);

  const at = (x: number, y: number): { left: string; top: string } => ({
    left: `${(100 * (Math.floor(x) + 0.5)) / width}%`,
    top: `${(100 * (Math.floor(y) + 0.5)) / height}%`,
  });
  return (
    <figure class="preview">
      <div class="map" style={{ '--shape': width / height }} aria-hidden="true">
        <canvas ref={canvas} width={width} height={height} />
        {centres.map((cell, sector) => (
          <span
            key={cell}
            class={lit.has(sectorNames[sector]) ? 'known' : undefined}
            style={at(cell % width, cell / width)}
          >
            {sectorNames[sector]}
          </span>
        ))}
        {marks.toReversed().map(({ x, y, symbol }, index) => (
          <b key={index} style={at(x, y)}>
            {symbol}
          </b>
        ))}
      </div>
      <figcaption>{caption}</figcaption>
    </figure>
  );
}
