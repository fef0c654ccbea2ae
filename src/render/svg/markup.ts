/** Text that stays text in an element or an attribute. XML has no way to write most control characters. */
export function escapeText(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ')
    .replace(/[<>&"']/g, (symbol) => `&#${symbol.charCodeAt(0)};`);
}

/** `content` is markup; attributes are escaped, and their numbers rounded. */
export function element(name: string, attributes: Record<string, string | number>, content: string = ''): string {
  const written = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === 'number' ? Math.round(value * 100) / 100 : escapeText(value)}"`,
  );
  return `<${name}${written.join('')}${content === '' ? '/>' : `>${content}</${name}>`}\n`;
}

export function text(
  words: string,
  x: number,
  y: number,
  size: number,
  style: Record<string, string | number> = {},
): string {
  return element('text', { x, y, 'font-size': size, ...style }, escapeText(words));
}

export const INK = '#e9eefb';
export const MUTED = '#9daacb';
export const WALL = '#161d31';
export const CENTRED = { 'text-anchor': 'middle' };

/** In pixels. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly caption: string;
  readonly markup: string;
}
