/** Colours are 0xRRGGBB, in sRGB. */
export const BACKGROUND = 0x080b14;
export const WHITE = 0xffffff;

/** The first two stay distinct under every common kind of colour blindness. */
const TEAM_COLOURS = [0x3fb6ff, 0xff8a3d, 0xb98cff, 0x5ee6a0, 0xffd84d, 0xff6fae, 0x4de3e0, 0xc5e063];
const TEAM_NAMES = ['Blue', 'Orange', 'Violet', 'Green', 'Yellow', 'Pink', 'Teal', 'Lime'];

/** A team is named for its colour. */
export function teamName(team: number): string {
  return TEAM_NAMES[team] ?? `Team ${team + 1}`;
}

/** A team's colour as 0xRRGGBB, for any number of teams. */
export function teamColour(team: number): number {
  return team < TEAM_COLOURS.length ? TEAM_COLOURS[team] : hueColour(team * 0.381966, 0.8, 0.66);
}

/** Neighbouring numbers get far-apart hues. */
export function sectorColour(sector: number): number {
  return hueColour(0.58 + sector * 0.381966, 0.3, 0.33);
}

function pack(channel: (index: number) => number): number {
  return (Math.round(channel(0)) << 16) | (Math.round(channel(1)) << 8) | Math.round(channel(2));
}

/** Hue in turns; saturation and lightness from 0 to 1. */
export function hueColour(hue: number, saturation: number, lightness: number): number {
  const chroma = saturation * Math.min(lightness, 1 - lightness);
  return pack((index) => {
    const phase = ([0, 8, 4][index] + hue * 12) % 12;
    return 255 * (lightness - chroma * Math.max(-1, Math.min(phase - 3, 9 - phase, 1)));
  });
}

/** Colours are 0xRRGGBB. `share` runs from 0, all `from`, to 1. */
export function mixColours(from: number, to: number, share: number): number {
  return pack((index) => {
    const start = (from >> (16 - 8 * index)) & 255;
    return start + (((to >> (16 - 8 * index)) & 255) - start) * share;
  });
}

/** Lightness rises all along it, so it reads without colour vision. */
export const HEAT_SCALE = [0x2b2a6b, 0x2f6690, 0x27988c, 0x6cc463, 0xf0dc3c];

/** From too little, through right, to too much. Blue against orange holds under every common colour blindness. */
export const ERROR_SCALE = [0x6cc4ff, 0x2f6fb0, 0x454b5c, 0xb5651d, 0xffb057];

/** The colour at `share`, from 0 to 1, along a scale. */
export function heatColour(share: number, scale: readonly number[] = HEAT_SCALE): number {
  const position = Math.max(0, Math.min(0.9999, share)) * (scale.length - 1);
  const stop = Math.floor(position);
  return mixColours(scale[stop], scale[stop + 1], position - stop);
}

export function cssColour(colour: number): string {
  return `#${colour.toString(16).padStart(6, '0')}`;
}
