import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { builtInLevel, formatReplayFile, listBuiltInLevels, Match, placeAt, readReplayFile } from 'grudge-arena';
import { cellAt, NONE, recordMatch, restoreSnapshot, takeSnapshot, verifyReplay } from 'grudge-arena';
import { expect, test } from 'vitest';
import { mode } from '../../examples/capture-the-flag/mode.ts';
import { ROOT } from '../support/paths.ts';

const FOLDER = join(ROOT, 'examples/capture-the-flag');
const start = (options = {}) => new Match(mode, { level: builtInLevel('depot'), settings: { minutes: 1 }, ...options });
const intents = ({ game: { Intent } }) => [...Intent.moveX, ...Intent.moveY].join();
const play = (match, ticks) => Array.from({ length: ticks }, () => (match.step(), intents(match)));

test('the example imports only the public exports', () => {
  const sources = readdirSync(FOLDER).map((name) => readFileSync(join(FOLDER, name), 'utf8'));
  const imported = new Set([...sources.join().matchAll(/from '([^.].*|\.\..*)'/g)].map(([, name]) => name));
  expect([...imported].toSorted()).toEqual(['grudge-arena', 'grudge-arena/page']);
});

test.each(listBuiltInLevels('arena').map(({ name }) => name))('bots capture flags on %s', (name) => {
  const { game } = start({ level: builtInLevel(name), settings: { minutes: 3, size: 2 } }).playToEnd();
  expect(game.state.score[0] + game.state.score[1]).toBeGreaterThan(0);
});

test('where the flag stands changes nothing that a bot does until one sees it', () => {
  const [one, other] = [start(), start()];
  const { state } = other.game;
  const flag = state.props[1];
  const standsAt = ({ x, y }) => x + 0.5 === state.Position.x[flag] && y + 0.5 === state.Position.y[flag];
  placeAt(
    state,
    flag,
    state.hideouts[1].find((spot) => !standsAt(spot)),
  );
  const isSeen = ({ game: { crew } }) =>
    crew.bots.some(({ entity, team }) => team === 0 && crew.seenCell(entity, flag) !== NONE);
  while (!isSeen(one) && !isSeen(other) && !one.game.isOver()) {
    expect(intents(other)).toBe(intents(one));
    for (const match of [one, other]) match.step();
  }
  expect(one.tick).toBeGreaterThan(300);
  expect(play(other, 300)).not.toEqual(play(one, 300));
});

test("a bot is given no item's place, and sees nothing through a wall", () => {
  const match = start();
  play(match, 12);
  const { crew, state } = match.game;
  expect(Object.keys(crew.terrain)).toEqual(['grid', 'sectorOf', 'sectorNames']);
  expect(crew.seenCell(1, 1)).toBe(cellAt(state.arena.grid, state.Position.x[1], state.Position.y[1]));
  for (const [x, isSeen] of [
    [9, true],
    [13, false],
  ]) {
    placeAt(state, 1, { x: 8, y: 2 });
    placeAt(state, state.props[0], { x, y: 2 });
    play(match, 12);
    expect(crew.seenCell(1, state.props[0]) !== NONE).toBe(isSeen);
  }
});

test('a match replays from its file, and goes the same way again after a rewind', () => {
  const match = start({ memories: start().playToEnd().updateMemories([]) });
  const replay = recordMatch(match);
  play(match, 900);
  const file = formatReplayFile(replay());
  expect(verifyReplay(readReplayFile(file, 'flag'), [mode], 'flag')).toMatchObject({ ticks: 900, verified: true });

  const again = start();
  play(again, 601);
  const snapshot = takeSnapshot(again.game.world);
  const first = play(again, 600);
  restoreSnapshot(again.game.world, snapshot);
  expect(play(again, 600)).toEqual(first);
});

test('wrong settings are refused by name', () => {
  expect(() => start({ settings: { size: 9 } })).toThrow(/capture-the-flag: size/);
  expect(() => start({ settings: { minuts: 1 } })).toThrow(/minuts/);
});

test('memories win captures, by as much as the tutorial says', () => {
  const { stdout } = spawnSync(process.execPath, ['--import', 'tsx', join(FOLDER, 'prove.ts')], { encoding: 'utf8' });
  const [veterans, newcomers] = stdout.match(/\d+/g).map(Number);
  expect(veterans).toBeGreaterThan(newcomers);
  expect(readFileSync(join(ROOT, 'docs/your-own-mode.md'), 'utf8')).toContain(stdout.trim());
});
