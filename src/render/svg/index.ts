import type { Level } from '../../level/level.ts';
import { BACKGROUND, cssColour } from '../palette.ts';
import { drawBoard, drawBrickSet } from './arcade-pictures.ts';
import { drawArena } from './arena-picture.ts';
import { element, escapeText, INK, MUTED, text, type Picture } from './markup.ts';

const MARGIN = 20;
const HEADING_HEIGHT = 52;
const TITLE_SIZE = 22;

function draw(level: Level): Picture {
  if (level.kind === 'arena') return drawArena(level);
  return level.kind === 'board' ? drawBoard(level) : drawBrickSet(level);
}

/** A level from above, as an SVG document. */
export function levelToSvg(level: Level): string {
  const picture = draw(level);
  const width = Math.ceil(Math.max(picture.width, 200, level.title.length * TITLE_SIZE * 0.7)) + 2 * MARGIN;
  const height = picture.height + HEADING_HEIGHT + 2 * MARGIN;
  const content = [
    element('title', {}, escapeText(level.title)),
    element('rect', { width, height, fill: cssColour(BACKGROUND) }),
    text(level.title, MARGIN, MARGIN + 18, TITLE_SIZE, { 'font-weight': 700 }),
    text(picture.caption, MARGIN, MARGIN + 39, 13, { fill: MUTED }),
    element('g', { transform: `translate(${MARGIN} ${MARGIN + HEADING_HEIGHT})` }, picture.markup),
  ];
  const frame = { xmlns: 'http://www.w3.org/2000/svg', width, height, viewBox: `0 0 ${width} ${height}` };
  return element('svg', { ...frame, role: 'img', fill: INK, 'font-family': 'sans-serif' }, content.join(''));
}
