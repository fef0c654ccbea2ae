import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Match, tictactoe } from '../../../src/index.ts';
import { canonical, emptySquares, listOf, play, UNFINISHED, winnerOf } from '../../../src/modes/tictactoe/board.ts';
import { formatMoves, parseGame, positionAfter, recordGame } from '../../../src/modes/tictactoe/game-record.ts';
import { bestSquares, learnFrom } from '../../../src/modes/tictactoe/lessons.ts';
import { playUntilUnbeatable } from '../../../src/modes/tictactoe/series.ts';
import { explainMove } from '../../../src/modes/tictactoe/steering.ts';

// The proof has its own rules, so that it shares no mistake with the game's. Three squares of a magic square that sum
// to 15 are a line.
const MAGIC = [2, 7, 6, 9, 5, 1, 4, 3, 8];
const ALL = [0, 1, 2, 3, 4, 5, 6, 7, 8];

function lastMoveWon(moves) {
  const [last, ...own] = moves.filter((_, turn) => turn % 2 !== moves.length % 2).reverse();
  return own.some((a) => own.some((b) => a < b && MAGIC[a] + MAGIC[b] + MAGIC[last] === 15));
}

/** Tries every move of the rival against every move that the learner might pick. Gives a game that it loses, if any. */
function findDefeat(lessons, mark, moves = []) {
  const isLearners = moves.length % 2 === mark;
  if (lastMoveWon(moves)) return isLearners ? moves : undefined;
  if (moves.length === 9) return undefined;
  const free = ALL.filter((square) => !moves.includes(square));
  const picks = isLearners ? listOf(bestSquares(lessons, positionAfter(moves))) : free;
  if (picks.length === 0 || picks.some((square) => !free.includes(square))) return moves;
  for (const square of picks) {
    const defeat = findDefeat(lessons, mark, [...moves, square]);
    if (defeat) return defeat;
  }
}

const defeatsOf = (lessons) => [0, 1].map((mark) => findDefeat(lessons, mark)).filter(Boolean);
const anyGame = fc
  .shuffledSubarray(ALL, { minLength: 9 })
  .map((order) => [5, 6, 7, 8, 9].map((turns) => recordGame(order.slice(0, turns))).find(Boolean));

test('the rules give the known counts of positions', () => {
  const positions = new Set([0]);
  for (const position of positions) {
    if (winnerOf(position) === UNFINISHED)
      for (const square of listOf(emptySquares(position))) positions.add(play(position, square));
  }
  expect([positions.size, new Set([...positions].map(canonical)).size]).toEqual([5478, 765]);
});

test('a record holds the moves, which were forced, and the winner', () => {
  // O blocks at c3 and X at a1; O then fails to block, and X completes a line.
  expect(parseGame('a3 b2 b3 c3 a1 c1 a2')).toEqual({ moves: [0, 4, 1, 2, 6, 8, 3], forced: 0b1011000, winner: 0 });
  expect(['', 'a3 b2', 'a3 a3 b3 b2 c3', 'a3 b2 b3 a1 c3 c1', 'a3 b2 b3 a1 d3'].map(parseGame)).toEqual(
    Array(5).fill(undefined),
  );
  fc.assert(fc.property(anyGame, (game) => void expect(parseGame(formatMoves(game.moves))).toEqual(game)));
});

test('it starts out ignorant: it does not even take a win until a game has shown one', () => {
  const twoInARow = positionAfter([0, 3, 1, 4]);
  expect(listOf(bestSquares(learnFrom([]), twoInARow))).toEqual([2, 5, 6, 7, 8]);
  expect(listOf(bestSquares(learnFrom([parseGame('a1 b2 b1 a3 c1')]), twoInARow))).toEqual([2]);
  expect(defeatsOf(learnFrom([]))).toHaveLength(2);
});

test('one defeat rules out the last free move, on every turn of the board, and nothing else', () => {
  const lessons = learnFrom([parseGame('a3 b2 c1 c3 a1 a2 b1')]);
  expect(listOf(bestSquares(lessons, positionAfter([0, 4, 8])))).toEqual([1, 3, 5, 7]);
  expect(listOf(bestSquares(lessons, positionAfter([2, 4, 6])))).toEqual([1, 3, 5, 7]);
  expect(lessons.byPosition.size).toBe(7);
});

test('whatever games it sees, it never holds a false verdict, nor one of a position that was not played', () => {
  const values = new Map();
  const valueOf = (position) => {
    if (winnerOf(position) !== UNFINISHED) return winnerOf(position) === 2 ? 0 : 1;
    if (!values.has(position))
      values.set(
        position,
        -Math.max(...listOf(emptySquares(position)).map((square) => valueOf(play(position, square)))),
      );
    return values.get(position);
  };
  fc.assert(
    fc.property(fc.array(anyGame, { maxLength: 150, size: 'max' }), (games) => {
      const played = new Set(
        games.flatMap(({ moves }) => moves.map((_, turn) => canonical(positionAfter(moves.slice(0, turn + 1))))),
      );
      const unfounded = [...learnFrom(games).byPosition].filter(
        ([position, { verdict }]) =>
          !played.has(position) || (verdict !== 'held' && valueOf(position) !== (verdict === 'wins' ? 1 : -1)),
      );
      expect(unfounded).toEqual([]);
    }),
    { numRuns: 25 },
  );
});

test('against the adversary it is unbeatable on both sides within 100 games, on each of 30 seeds, and not a game sooner than it says', () => {
  for (let seed = 1; seed <= 30; seed++) {
    const match = new Match(tictactoe, { seed, settings: { rival: 'adversary', games: 100 } });
    expect(playUntilUnbeatable(match)).toBeGreaterThan(0);
    const { games, lessons } = match.game.minds.notebook;
    expect(defeatsOf(lessons)).toEqual([]);
    expect(defeatsOf(learnFrom(games.slice(0, -1)))).not.toEqual([]);
  }
});

test('no later games make it beatable again', () => {
  const match = new Match(tictactoe, { seed: 5 });
  playUntilUnbeatable(match);
  fc.assert(
    fc.property(fc.array(anyGame, { maxLength: 60, size: 'max' }), (later) => {
      expect(defeatsOf(learnFrom([...match.game.minds.notebook.games, ...later]))).toEqual([]);
    }),
    { numRuns: 15 },
  );
});

test('the games that explain a move really passed through that position', () => {
  const { notebook } = new Match(tictactoe, { settings: { rival: 'random', games: 40 } }).playToEnd().game.minds;
  fc.assert(
    fc.property(anyGame, fc.nat(4), ({ moves }, turns) => {
      const position = positionAfter(moves.slice(0, turns));
      const steers = explainMove(notebook, position);
      expect(steers.filter(({ isBest }) => isBest).map(({ square }) => square)).toEqual(
        listOf(bestSquares(notebook.lessons, position)),
      );
      for (const steer of steers.filter(({ game, verdict }) => game && verdict !== 'forced')) {
        expect(positionAfter(steer.moves.slice(0, turns + 1))).toBe(play(position, steer.square));
        expect(canonical(positionAfter(steer.moves))).toBe(canonical(positionAfter(steer.game.moves)));
      }
    }),
  );
});
