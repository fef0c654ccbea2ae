import { DataTexture, LinearFilter, LinearMipmapNearestFilter, RedFormat, RepeatWrapping } from 'three';
import { createStream, random } from '../math/random.ts';
import { clamp, lengthOf } from '../math/scalar.ts';

const SLABS = 6;
const SLAB_PIXELS = 48;
const SIDE = SLABS * SLAB_PIXELS;
/** In slabs. */
const CRACK = { width: 0.02, blur: 0.04 };
/** The pattern repeats after this many cells. */
export const ROCK_CELLS = 16;

/**
 * Solid ground as uneven slabs, since a straight grid would read as floor. It is drawn once, because working it out
 * for each pixel of each frame is too much for weak graphics.
 */
export function createRockTexture(): DataTexture {
  const stream = createStream(1, 'rock');
  const within = (): number => 0.25 + 0.5 * random(stream);
  const slabs = Array.from({ length: SLABS * SLABS }, () => ({
    x: within(),
    y: within(),
    tone: 0.5 + random(stream) / 2,
  }));
  const pixels = new Uint8Array(SIDE * SIDE);
  for (let pixel = 0; pixel < pixels.length; pixel++) {
    // In slabs, from the middle of the first, so that the nearest four are at the corners of its square.
    const x = (pixel % SIDE) / SLAB_PIXELS;
    const y = Math.floor(pixel / SIDE) / SLAB_PIXELS;
    let [nearest, second, tone] = [Infinity, Infinity, 0];
    for (let corner = 0; corner < 4; corner++) {
      const column = Math.floor(x) + (corner & 1);
      const row = Math.floor(y) + (corner >> 1);
      const slab = slabs[(row % SLABS) * SLABS + (column % SLABS)];
      const away = lengthOf(column + slab.x - x - 0.5, row + slab.y - y - 0.5);
      second = Math.min(second, Math.max(nearest, away));
      if (away < nearest) tone = slab.tone;
      nearest = Math.min(nearest, away);
    }
    pixels[pixel] = 255 * tone * clamp((second - nearest - CRACK.width) / CRACK.blur, 0, 1);
  }
  const texture = new DataTexture(pixels, SIDE, SIDE, RedFormat);
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.magFilter = LinearFilter;
  texture.minFilter = LinearMipmapNearestFilter;
  texture.generateMipmaps = true;
  texture.needsUpdate = true;
  return texture;
}
