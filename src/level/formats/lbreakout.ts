import { Brick, BRICK_LIMITS, BrickColour, Drop, emptyStage, type BrickSet, type BrickStage } from '../bricks.ts';
import { InputError } from '../input-error.ts';
import { Tally, titleOfFile, toTitle, type Imported } from './imported.ts';
import { splitLines } from './lines.ts';

const [WIDTH, HEIGHT] = [14, 18];

interface BrickRule {
  readonly brick: number;
  readonly colour?: number;
  readonly simplified?: string;
}

const { red, orange, yellow, green, cyan, blue, purple, white } = BrickColour;
const COLOURS = { d: red, e: orange, f: green, g: blue, h: yellow, i: cyan, j: purple, k: white };
const REGENERATING = 'regenerating bricks do not heal';
const BRICKS: Record<string, BrickRule | undefined> = {
  '.': { brick: Brick.none },
  ' ': { brick: Brick.none },
  E: { brick: Brick.unbreakable },
  '#': { brick: Brick.unbreakable, simplified: 'walls that energy balls break are unbreakable' },
  '@': { brick: Brick.unbreakable, simplified: 'chaotic walls are unbreakable and bounce true' },
  a: { brick: 1 },
  b: { brick: 2 },
  c: { brick: 3 },
  v: { brick: 4, simplified: 'invisible bricks are visible' },
  x: { brick: 1, simplified: REGENERATING },
  y: { brick: 2, simplified: REGENERATING },
  z: { brick: 3, simplified: REGENERATING },
  '*': { brick: Brick.explosive },
  '!': { brick: 1, simplified: 'growing bricks do not grow' },
  ...Object.fromEntries(Object.entries(COLOURS).map(([symbol, colour]) => [symbol, { brick: 1, colour }])),
  // Capitals from F stand for bricks that have grown.
  ...Object.fromEntries(
    Object.entries(COLOURS)
      .slice(2)
      .map(([symbol, colour]) => [symbol.toUpperCase(), { brick: 1, colour }]),
  ),
};
const UNKNOWN_BRICK: BrickRule = { brick: Brick.none, simplified: 'unknown symbols are empty' };

const DROPS: Record<string, number | undefined> = {
  '.': Drop.none,
  ' ': Drop.none,
  '+': Drop.wide,
  b: Drop.multiball,
  '<': Drop.slow,
  m: Drop.fire,
  l: Drop.life,
  ...Object.fromEntries([0, 1, 2, 3, 4, 5].map((symbol) => [symbol, Drop.points])),
};
const OTHER_BONUSES: Record<string, string | undefined> = {
  g: 'gold shower',
  '-': 'shorter paddle',
  '>': 'faster balls',
  s: 'sticky paddle',
  p: 'paddle gun',
  '*': 'explosive balls',
  w: 'floor',
  j: 'joker',
  f: 'frozen paddle',
  '~': 'ghost paddle',
  d: 'darkness',
  c: 'random bounces',
  W: 'weak balls',
  '?': 'random bonus',
  '}': 'bonus magnet',
  '{': 'malus magnet',
  '&': 'longer effects',
  '!': 'end of effects',
};

interface StageText {
  readonly author: string;
  readonly name: string;
  readonly bricks: readonly string[];
  readonly bonuses: readonly string[];
}

/** A byte order mark, read as Latin-1, may stand before the first heading. */
const LEVEL_HEADING = /^(?:ï»¿)?[ \t]*level:\s*?$/im;

/** A lead byte and a continuation byte, past any byte order mark. Real Latin-1 text hardly ever has one. */
const UTF8_PAIR = /[^][Â-ô][^ -~À-ÿ\t\r\n]/;

export function looksLikeLBreakout(text: string): boolean {
  return LEVEL_HEADING.test(text) && /^[ \t]*bricks:/im.test(text);
}

/** Yields levels up to the end of the file, or throws at the first line that does not fit. */
function* readStages(lines: readonly string[]): Generator<StageText> {
  let at = lines.findIndex((line) => LEVEL_HEADING.test(line));
  const isHeading = (line: string | undefined, heading: string): boolean =>
    line?.trim().toLowerCase() === heading.toLowerCase();
  const refuse = (expected: string): never => {
    const found = at < lines.length ? `found "${lines[at].slice(0, 20)}"` : 'the file ends';
    throw new InputError(`line ${Math.min(at + 1, lines.length)}: expected ${expected}, but ${found}`);
  };
  const skipBlankLines = (): void => {
    while (lines[at]?.trim() === '') at++;
  };
  const readGrid = (heading: string): string[] => {
    skipBlankLines();
    if (!isHeading(lines[at], heading)) refuse(`"${heading}"`);
    at++;
    return Array.from({ length: HEIGHT }, (_, row) => {
      // A full row of spaces is a row without bricks.
      while (lines[at]?.length < WIDTH && lines[at].trim() === '') at++;
      return lines[at]?.length >= WIDTH ? lines[at++] : refuse(`row ${row + 1} of ${HEIGHT}, with ${WIDTH} cells`);
    });
  };
  for (; at < lines.length; skipBlankLines()) {
    if (!LEVEL_HEADING.test(lines[at] ?? '')) refuse('"Level:"');
    at++;
    // Either of the two lines may be blank, so blank lines are skipped only when there are too many.
    const spacedOut = !isHeading(lines[at + 2], 'Bricks:');
    const [author, name] = [0, 1].map(() => {
      if (spacedOut) skipBlankLines();
      return spacedOut && isHeading(lines[at], 'Bricks:') ? '' : toTitle(lines[at++] ?? '');
    });
    yield { author, name, bricks: readGrid('Bricks:'), bonuses: readGrid('Bonus:') };
  }
}

function toStage(text: StageText, number: number, simplified: Tally, leftOut: Tally): BrickStage {
  const stage = emptyStage(text.name || `Stage ${number}`, WIDTH, HEIGHT);
  for (let cell = 0; cell < WIDTH * HEIGHT; cell++) {
    const [x, y] = [cell % WIDTH, Math.floor(cell / WIDTH)];
    const rule = BRICKS[text.bricks[y][x]] ?? UNKNOWN_BRICK;
    stage.bricks[cell] = rule.brick;
    stage.colours[cell] = rule.colour ?? BrickColour.byHits;
    if (rule.simplified) simplified.add(rule.simplified);
    if (rule.brick === Brick.none || rule.brick === Brick.unbreakable) continue;
    const bonus = text.bonuses[y][x];
    stage.drops[cell] = DROPS[bonus] ?? Drop.none;
    if (DROPS[bonus] === undefined) leftOut.add(OTHER_BONUSES[bonus] ?? 'unknown');
  }
  return { ...stage, author: text.author || undefined };
}

/** Reads an LBreakout2 level set. As in that game, a damaged level ends the set; here a note says where. */
export function parseLBreakout(text: string, source: string): Imported<BrickSet> {
  const lines = splitLines(text, source);
  const [simplified, leftOut] = [new Tally(), new Tally()];
  const stages: BrickStage[] = [];
  const notes: string[] = [];
  try {
    for (const stage of readStages(lines)) {
      if (stages.push(toStage(stage, stages.length + 1, simplified, leftOut)) > BRICK_LIMITS.maxStages) break;
    }
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    if (stages.length === 0) throw new InputError(`${source}: ${error.message}`);
    notes.push(`The set ends after stage ${stages.length}, at ${error.message}.`);
  }
  if (stages.length > BRICK_LIMITS.maxStages) {
    throw new InputError(`${source}: over the limit of ${BRICK_LIMITS.maxStages} stages`);
  }
  if (UTF8_PAIR.test(text))
    notes.push('Some names look like UTF-8 and may be garbled; save the file as Latin-1, as LBreakout2 does.');
  notes.push(...simplified.toNotes('Simplified'), ...leftOut.toNotes('Bonuses that Breaker lacks are left out'));
  return { level: { kind: 'bricks', title: titleOfFile(source), stages }, notes };
}
