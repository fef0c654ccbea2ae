import { expect, test } from 'vitest';
import { listOptions } from '../../../src/ai/goals.ts';
import { builtInLevel, formatMemoryFile, readMemoryFile } from '../../../src/index.ts';
import { cellAt } from '../../../src/level/grid.ts';
import { STALK } from '../../../src/modes/deathmatch/bots/goal-kinds.ts';
import { explainGoal, explainOption } from '../../../src/modes/deathmatch/explain.ts';
import { arenaOf, bytesOf, playTicks, startMatch, threeRooms } from '../../support/deathmatch.ts';

const PERFECT = 'memory:forget=0,misremember=0';
const PLAYER = 'A "d", a';
const level = threeRooms([{ kind: 'rifle', x: 10, y: 4 }]);
const recordsOf = (memories, table) => memories[0].tables[table].records;

/** One bot and a player who cannot be hurt, and whom `place` moves each tick. */
function watch(place, ticks, memories = [], name = PLAYER, { arena = level, brain = PERFECT } = {}) {
  const match = startMatch({
    level: arena,
    memories,
    sides: [
      { brain, size: 1 },
      { size: 1, humans: [name] },
    ],
  });
  const { state } = match.game;
  state.Fighter.shieldedUntilTick[2] = 1e9;
  place(state, 0);
  return playTicks(match, ticks, () => place(state, match.tick));
}

const campAt =
  (x, y) =>
  ({ Position }) =>
    ([Position.x[2], Position.y[2]] = [x, y]);

function stalking({ game }) {
  const option = listOptions(game.minds.Goal, 1).find(({ kind }) => kind === STALK);
  return option && explainOption(game, 1, option);
}

test("each bot's grudge is its own kills and deaths, whatever its teammates tell it", () => {
  const match = startMatch({ level: builtInLevel('crucible'), sides: [0, 1].map(() => ({ brain: PERFECT, size: 4 })) });
  const { Fighter } = playTicks(match, 3600).game.state;
  // Long enough for the last kill to be noticed, with no more to come.
  playTicks(match, 12, () => Fighter.nextShotTick.fill(1e9));
  const total = (records, fact) => records.reduce((sum, { facts }) => sum + facts[fact], 0);
  const remembered = match.game
    .saveMemories()
    .map(({ tables: { rivals, deaths } }) => [
      total(rivals.records, 'killedByMe'),
      total(rivals.records, 'killedMe'),
      total(deaths.records, 'deaths'),
    ]);
  expect(new Set(Fighter.deaths).size).toBeGreaterThan(2);
  expect(remembered).toEqual(
    match.game.seats.map(({ entity }) => [Fighter.kills[entity], Fighter.deaths[entity], Fighter.deaths[entity]]),
  );
});

test('a bot remembers where a player camps, by name, and goes there in the next match', () => {
  const file = formatMemoryFile(watch(campAt(1.5, 0.5), 1800).game.saveMemories());
  const memories = readMemoryFile(bytesOf(file), 'memories.json');
  expect(recordsOf(memories, 'haunts')).toMatchObject([
    { place: JSON.stringify([PLAYER, 'West']), facts: { campX: 1, campY: 0 } },
  ]);
  const next = (name) => stalking(watch(campAt(21.5, 0.5), 12, memories, name));
  expect(next(PLAYER)).toEqual({ action: `Stalking ${PLAYER} in West`, reason: 'they camp there' });
  expect(next('Stranger')).toBeUndefined();
});

test('a bot stalks a haunt however many sectors away it is', () => {
  const sectors = Array.from({ length: 50 }, (_, at) => ({ name: `Bay ${at}`, areas: [[3 * at, 0, 3, 1]] }));
  const arena = arenaOf(['.'.repeat(150)], { sectors, spawns: [{ x: 146, y: 0 }], items: [] });
  // Only the best few options are kept, so stalking must be among them.
  const corridor = { arena, brain: `${PERFECT},explore=off,prudence=0` };
  const standing = (botX) => (state) => {
    campAt(148.5, 0.5)(state);
    [state.Position.x[1], state.Fighter.facing[1]] = [botX, 0];
  };
  const memories = watch(standing(144.5), 1800, [], PLAYER, corridor).game.saveMemories();
  const chanceFrom = (botX) => {
    const { game } = watch(standing(botX), 12, memories, PLAYER, corridor);
    return listOptions(game.minds.Goal, 1).find(({ kind }) => kind === STALK)?.chance;
  };
  expect(chanceFrom(120.5)).toBeGreaterThan(0.3);
  expect(chanceFrom(0.5)).toBe(chanceFrom(120.5));
});

test('when a player changes its camp, the bot changes its mind within a match', () => {
  const memories = watch(campAt(1.5, 0.5), 3600).game.saveMemories();
  const changed = watch(campAt(14.5, 6.5), 1800, memories).game.saveMemories();
  expect(stalking(watch(campAt(1.5, 0.5), 12, changed)).action).toMatch(/in Middle$/);
});

test('a bot remembers which door a player comes by, and lies in wait beside it', () => {
  const holdBot = ({ Position }) => ([Position.x[1], Position.y[1]] = [11.5, 1.5]);
  // Every four seconds the player walks in from the east, and is gone again.
  const comeFromEast = (state, tick) => {
    holdBot(state);
    const walked = (tick % 240) / 12;
    campAt(...(walked < 6 ? [18.5 - walked, 3.5] : [21.5, 0.5]))(state);
  };
  const memories = watch(comeFromEast, 3600).game.saveMemories();
  expect(recordsOf(memories, 'doors').map(({ place }) => JSON.parse(place))).toEqual([
    [PLAYER, 'East', 'Middle', '15,3'],
  ]);
  const ambushesWith = (known) => {
    const cells = new Set();
    const match = watch(campAt(24.5, 0.5), 0, known);
    const { state, minds } = match.game;
    playTicks(match, 3600, () => {
      const cell = cellAt(level.grid, state.Position.x[1], state.Position.y[1]);
      if (cell === minds.Combat.ambushCell[1] && /lies in wait/.test(explainGoal(match.game, 1))) cells.add(cell);
    });
    return [...cells].map((cell) =>
      Math.hypot((cell % level.grid.width) - 15, Math.floor(cell / level.grid.width) - 3),
    );
  };
  const cellsFromDoor = ambushesWith(memories);
  expect(cellsFromDoor.length).toBeGreaterThan(0);
  expect(Math.max(...cellsFromDoor)).toBeLessThanOrEqual(4);
  expect(ambushesWith([])).toEqual([]);
});

/** For five minutes, somebody takes the western of two rifles soon after it appears, and the bot is kept from it. */
function keepRifles(brain) {
  const rifles = [1, 21].map((x) => ({ kind: 'rifle', x, y: 0 }));
  const sides = [
    { brain, size: 1 },
    { size: 1, humans: [PLAYER] },
  ];
  const match = startMatch({ level: threeRooms(rifles), sides });
  const { Position, Gear, Pad, pads } = match.game.state;
  const reasons = new Set();
  Position.x[2] = 24.5;
  playTicks(match, 18_000, () => {
    Gear.ammo[1] = 20;
    Position.x[1] = Math.max(Position.x[1], 4.5);
    if (match.tick >= Pad.readyTick[pads[0]] + 30) Pad.readyTick[pads[0]] = match.tick + Pad.respawnTicks[pads[0]];
    if (match.tick % 60 === 0) reasons.add(explainGoal(match.game, 1));
  });
  const thefts = recordsOf(match.game.saveMemories(), 'items').map(({ place, facts }) => [place, facts.thefts]);
  return { thefts: Object.fromEntries(thefts), races: [...reasons].filter((reason) => /keep taking/.test(reason)) };
}

test('a bot learns which item opponents take, and says so when it races them for it', () => {
  const { thefts, races } = keepRifles(PERFECT);
  expect(thefts['1,0']).toBeGreaterThan(0);
  expect(thefts['21,0']).toBe(0);
  expect(new Set(races.map((reason) => /West|East/.exec(reason)[0]))).toEqual(new Set(['West']));
});

test('without its enemy model, a bot notes no thefts', () => {
  expect(keepRifles(`${PERFECT},enemies=off`)).toEqual({ thefts: { '1,0': undefined, '21,0': undefined }, races: [] });
});
