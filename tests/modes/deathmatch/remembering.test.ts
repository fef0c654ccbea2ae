import fc from 'fast-check';
import { expect, test } from 'vitest';
import { builtInLevel } from '../../../src/index.ts';
import { ageOf, TOLD } from '../../../src/memory/records.ts';
import { explainGoal } from '../../../src/modes/deathmatch/explain.ts';
import { playTicks, startMatch, threeRooms } from '../../support/deathmatch.ts';

const PERFECT = 'memory:forget=0,misremember=0';
const teamsOf = (brain, size = 4) => [0, 1].map(() => ({ brain, size }));
const recordsOf = (match, table, bot = 0) => match.game.saveMemories()[bot].tables[table].records;
const allRecords = (match, table) => match.game.saveMemories().flatMap(({ tables }) => tables[table].records);

/** One bot in three rooms in a row, with its enemy sealed in a fourth. */
function loneBot(items, memories = []) {
  const level = threeRooms(items);
  const match = startMatch({
    level,
    memories,
    sides: [
      { brain: PERFECT, size: 1 },
      { size: 1, humans: ['Idle'] },
    ],
  });
  match.game.state.Position.x[2] = 24.5;
  return match;
}

test('a room record tells "seen empty" from "never seen"', () => {
  const match = playTicks(loneBot([{ kind: 'ammo', x: 1, y: 1 }]), 0);
  expect(recordsOf(match, 'rooms')).toEqual([]);
  // With a full load the bot leaves the box where it lies.
  playTicks(match, 3600, () => (match.game.state.Gear.ammo[1] = 99));
  const rooms = Object.fromEntries(recordsOf(match, 'rooms').map((record) => [record.place, record]));
  expect(Object.keys(rooms).toSorted()).toEqual(['East', 'Middle', 'West']);
  expect(rooms.West.facts).toMatchObject({ ammo: 20, items: 1, health: 0, energy: 0, kills: 0, enemies: 0, damage: 0 });
  expect(rooms.East.facts).toMatchObject({ ammo: 0, items: 0 });
  expect(rooms.West.watched + rooms.Middle.watched + rooms.East.watched).toBeGreaterThan(54);
});

test.for([
  ['West', 1],
  ['East', 21],
])('a bot goes straight to the rifle that it remembers in the %s, and says why', ([room, x]) => {
  const items = [{ kind: 'rifle', x, y: 0 }];
  const match = loneBot(items, playTicks(loneBot(items), 1800).game.saveMemories());
  playTicks(match, 12);
  expect(explainGoal(match.game, 1)).toMatch(new RegExp(`^Going to ${room}: saw .*rifle.* ago`));
  playTicks(match, 240);
  expect(match.game.state.Gear.weapon[1]).toBe(1);
});

test('what a bot sees overrules what it believed', () => {
  const learned = playTicks(loneBot([{ kind: 'rifle', x: 1, y: 0 }]), 1800).game.saveMemories();
  const match = playTicks(loneBot([{ kind: 'rifle', x: 21, y: 0 }], learned), 3600);
  const believed = recordsOf(match, 'items').filter(({ facts }) => facts.kind >= 0);
  expect(believed.map(({ place }) => place)).toEqual(['21,0']);
});

test.for([
  ['starts the timer of an item that the bot remembers', 9.5, true, ['heard']],
  ['tells it nothing beyond earshot', 20.5, true, ['seen']],
  ['tells it nothing of an item that it never saw', 9.5, false, []],
])('the sound of a pickup behind a wall %s', ([, x, isKnown, sources]) => {
  const items = [{ kind: 'rifle', x: 1, y: 0 }];
  const match = loneBot(items, isKnown ? playTicks(loneBot(items), 1800).game.saveMemories() : []);
  const { Position, Gear } = match.game.state;
  [Position.x[1], Position.y[1], Position.x[2], Position.y[2]] = [x, 0.5, 1.5, 0.5];
  playTicks(match, 12, () => ([Position.x[1], Position.y[1]] = [x, 0.5]));
  expect(Gear.weapon[2]).toBe(1);
  const records = recordsOf(match, 'items');
  expect(records.map(({ source }) => source)).toEqual(sources);
  expect(records.filter(({ age, facts }) => age < 1 && facts.backFrom > 20).length).toBe(+sources.includes('heard'));
});

test('bots play on whatever numbers an edited file gives their records', () => {
  const level = builtInLevel('crucible');
  const learned = playTicks(startMatch({ level }), 900).game.saveMemories();
  const odd = fc.constantFrom(undefined, -1, -3, 0, 0.5, 7, 99, 1e9, -1e9);
  fc.assert(
    fc.property(fc.infiniteStream(odd), (values) => {
      const memories = structuredClone(learned);
      for (const { facts } of memories.flatMap(({ tables }) =>
        Object.values(tables).flatMap(({ records }) => records),
      )) {
        for (const fact of Object.keys(facts)) {
          const { value } = values.next();
          if (value === undefined) delete facts[fact];
          else facts[fact] = value;
        }
      }
      const { game } = playTicks(startMatch({ level, memories }), 900);
      for (const { entity } of game.seats) explainGoal(game, entity);
      expect(game.state.Wound.total.some((damage) => damage > 0)).toBe(true);
    }),
    { numRuns: 12 },
  );
});

test('a visit is saved when the bot dies in the sector', () => {
  const match = playTicks(loneBot([{ kind: 'ammo', x: 1, y: 1 }]), 13);
  match.game.state.Wound.pending[1] = 500;
  match.game.state.Wound.attacker[1] = 2;
  playTicks(match, 6);
  expect(recordsOf(match, 'rooms')).toMatchObject([{ place: 'Middle', source: 'seen' }]);
  expect(recordsOf(match, 'rooms')[0].facts.damage).toBeGreaterThan(100);
});

test('records reach teammates after a delay, keep their witness, and never reach the enemy', () => {
  const match = startMatch({ sides: teamsOf(PERFECT) });
  const teamOf = Object.fromEntries(match.game.seats.map(({ name, team }) => [name, team]));
  const rumours = [];
  for (let round = 0; round < 120; round++) {
    for (const { bot, tables } of playTicks(match, 7).game.saveMemories()) {
      rumours.push(
        ...tables.rooms.records.filter(({ source }) => source === 'told').map((record) => ({ bot, ...record })),
      );
    }
  }
  expect(rumours.length).toBeGreaterThan(100);
  expect(Math.min(...rumours.map(({ age }) => age))).toBeGreaterThan(0.49);
  expect(
    rumours.filter(({ bot, witness, teller }) => teamOf[witness] !== teamOf[bot] || teamOf[teller] !== teamOf[bot]),
  ).toEqual([]);
});

test('with sharing off, or in a free-for-all, nobody is told anything', () => {
  for (const settings of [{ sides: teamsOf('memory:share=off') }, { freeForAll: true }]) {
    const sources = allRecords(playTicks(startMatch(settings), 900), 'rooms').map(({ source }) => source);
    expect(new Set(sources)).toEqual(new Set(['seen']));
  }
});

test('by default bots forget and misremember, and easy ones more than hard ones', () => {
  const lapsesOn = (difficulty) => {
    const match = startMatch({ level: builtInLevel('citadel'), difficulty });
    const counts = { stored: 0, forgotten: 0, misremembered: 0 };
    match.game.minds.RoomMemory.listener = (change) => counts[change]++;
    playTicks(match, 7200);
    return counts;
  };
  const [easy, normal, hard] = ['easy', 'normal', 'hard'].map(lapsesOn);
  for (const lapse of ['forgotten', 'misremembered']) {
    expect(easy[lapse]).toBeGreaterThan(normal[lapse]);
    expect(normal[lapse]).toBeGreaterThan(hard[lapse]);
  }
});

test("memories follow a bot's name and the arena, never its entity id", () => {
  const [ash] = playTicks(startMatch(), 1800).game.saveMemories();
  const known = (match) =>
    match.game
      .saveMemories()
      .filter(({ tables }) => tables.rooms.records.length > 0)
      .map(({ bot }) => bot);
  expect(known(startMatch({ memories: [{ ...ash, bot: 'Dart' }] }))).toEqual(['Dart']);
  expect(known(startMatch({ memories: [ash], sides: [{ size: 4, humans: ['You'] }, { size: 4 }] }))).toEqual([]);
  expect(known(startMatch({ memories: [ash], level: builtInLevel('station') }))).toEqual([]);
});

test('in a large team, a bot is told things by the teammates near it', () => {
  const match = startMatch({ level: builtInLevel('citadel'), sides: teamsOf(PERFECT, 16) });
  const { state, minds } = match.game;
  const tellings = [];
  minds.RoomMemory.listener = (_change, bot, _record, _place, _values, teller) => {
    if (teller < 0) return;
    const cells = Math.hypot(
      state.Position.x[bot] - state.Position.x[teller],
      state.Position.y[bot] - state.Position.y[teller],
    );
    tellings.push({ cells, isMate: state.Fighter.team[bot] === state.Fighter.team[teller] });
  };
  playTicks(match, 900);
  expect(tellings.length).toBeGreaterThan(100);
  expect(tellings.filter(({ cells, isMate }) => cells > 24 || !isMate)).toEqual([]);
});

test("a team's radio takes half a second, or a second if it is over five, whatever the other team's size", () => {
  const match = startMatch({ sides: [3, 8].map((size) => ({ brain: PERFECT, size })) });
  const { state, minds } = match.game;
  const quickest = [Infinity, Infinity];
  minds.RoomMemory.listener = (_change, bot, record) => {
    const team = state.Fighter.team[bot];
    if (minds.RoomMemory.source[record] === TOLD)
      quickest[team] = Math.min(quickest[team], ageOf(minds.RoomMemory, record));
  };
  playTicks(match, 1800);
  expect(quickest.map((seconds) => Math.round(4 * seconds) / 4)).toEqual([0.5, 1]);
});

test('a bot does not say that a teammate saw an empty pad, which it may only have heard', () => {
  const match = startMatch({ sides: teamsOf(PERFECT) });
  const verbs = new Set();
  for (let second = 0; second < 90; second++) {
    for (const { entity } of playTicks(match, 60).game.seats) {
      const [, verb] = /: [A-Z]\w+ (\w+) the .+ (?:gone|taken)/.exec(explainGoal(match.game, entity)) ?? [];
      if (verb) verbs.add(verb);
    }
  }
  expect([...verbs]).toEqual(['noticed']);
});
