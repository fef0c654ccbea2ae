import { expect, test } from 'vitest';
import {
  formatMemoryFile,
  formatReplayFile,
  idleCommand,
  Match,
  MODES,
  openReplay,
  readMemoryFile,
  readReplayFile,
  recordMatch,
  restoreSnapshot,
  takeSnapshot,
  tictactoe,
  verifyReplay,
  writeCommand,
} from '../../../src/index.ts';
import { unpackMoves } from '../../../src/modes/tictactoe/game-record.ts';
import { beatableMarks } from '../../../src/modes/tictactoe/opponents.ts';
import { PLACE, TRAIN_BRIEFLY, TRAIN_FULLY } from '../../../src/modes/tictactoe/rules.ts';

const versusHuman = (settings = {}) => new Match(tictactoe, { seed: 3, settings: { rival: 'human', ...settings } });
const gamesOf = (match) => match.game.minds.notebook.games;
const movesOf = (match) => unpackMoves(match.game.state.Board.moves[0]);

function press(match, command, ticksAfter = 0) {
  const { Command, state } = match.game;
  writeCommand(Command, state.rival, { ...idleCommand(), ...command });
  match.step();
  writeCommand(Command, state.rival, idleCommand());
  for (let tick = 0; tick < ticksAfter; tick++) match.step();
}

test('a mark out of turn, on a taken square or off the board does nothing', () => {
  const match = versusHuman({ side: 'x', paced: true });
  for (const aim of [9, 32, 4, 0]) press(match, { aim, buttons: PLACE });
  expect(movesOf(match)).toEqual([4]);
  press(match, {}, 60);
  for (const aim of movesOf(match)) press(match, { aim, buttons: PLACE });
  expect(movesOf(match)).toHaveLength(2);
});

test.each([
  ['both', [1, 0, 1]],
  ['x', [1, 1, 1]],
  ['o', [0, 0, 0]],
])('with the rival on side %s, the learner has the marks %j, and every game is scored', (side, marks) => {
  const match = new Match(tictactoe, { settings: { rival: 'random', side, games: 3, paced: true } }).playToEnd();
  const { Player, Board, learner } = match.game.state;
  expect(gamesOf(match).map(({ mark }) => mark)).toEqual(marks);
  expect(Player.wins[learner]).toBe(gamesOf(match).filter(({ mark, winner }) => mark === winner).length);
  expect(Player.wins.reduce((sum, wins) => sum + wins, Board.draws[0])).toBe(3);
});

test('training leaves the game on the board alone, and a replay trains in the same way', () => {
  const match = versusHuman();
  const replaySoFar = recordMatch(match);
  press(match, { buttons: TRAIN_BRIEFLY }, 100);
  expect(gamesOf(match)).toHaveLength(10);
  press(match, { buttons: TRAIN_FULLY }, 400);
  expect([beatableMarks(match.game.minds.notebook.lessons), movesOf(match)]).toEqual([[], []]);
  for (let aim = 0; aim < 20; aim++) press(match, { aim: aim % 9, buttons: PLACE }, 2);

  const replay = readReplayFile(formatReplayFile(replaySoFar()), 'test');
  expect(verifyReplay(replay, MODES, 'test').verified).toBe(true);
  const again = openReplay(replay, MODES, 'test');
  while (again.tick < match.tick) again.step();
  expect(gamesOf(again)).toEqual(gamesOf(match));
});

test('a snapshot takes back what was learned since, and play goes on as it did', () => {
  const match = new Match(tictactoe, { settings: { games: 12 } });
  while (match.tick < 35) match.step();
  const [snapshot, early] = [takeSnapshot(match.game.world), gamesOf(match)];
  const [hash, late] = [match.playToEnd().hash(), gamesOf(match)];
  restoreSnapshot(match.game.world, snapshot);
  expect(gamesOf(match)).toEqual(early);
  expect([match.playToEnd().hash(), gamesOf(match)]).toEqual([hash, late]);
});

test('records come back from a memory file, less any that are not games, and two matches add theirs together', () => {
  const [first, second] = [1, 2].map((seed) => new Match(tictactoe, { seed, settings: { games: 5 } }).playToEnd());
  const reload = (text) => new Match(tictactoe, { memories: readMemoryFile(new TextEncoder().encode(text), 'test') });
  const text = formatMemoryFile(first.updateMemories([]));
  expect(reload(text).game.minds.notebook.lessons).toEqual(first.game.minds.notebook.lessons);
  expect(gamesOf(reload(text.replace(/"place":"[^"]+"/, '"place":"a1 a1"')))).toEqual(gamesOf(first).slice(1));
  expect(gamesOf(reload(formatMemoryFile(second.updateMemories(first.updateMemories([])))))).toHaveLength(10);
});
