import fc from 'fast-check';
import { expect, test } from 'vitest';
import { listOptions } from '../../../src/ai/goals.ts';
import { builtInLevel, InputError, restoreSnapshot, takeSnapshot } from '../../../src/index.ts';
import { centreX, centreY } from '../../../src/level/grid.ts';
import { ageOf, recordsOf, valueOf } from '../../../src/memory/records.ts';
import { proposeAll } from '../../../src/modes/deathmatch/bots/decide.ts';
import { RECIPES } from '../../../src/modes/deathmatch/brains/built-in.ts';
import { layRoute } from '../../../src/modes/deathmatch/brains/habit.ts';
import { parseBrain } from '../../../src/modes/deathmatch/brains/parse-brain.ts';
import { explainGoal } from '../../../src/modes/deathmatch/explain.ts';
import { arenaOf, playTicks, startMatch } from '../../support/deathmatch.ts';

const depot = builtInLevel('depot');
const matchOf = (brain, options) => startMatch({ sides: [{ brain, size: 2 }, { size: 2 }], ...options });
const ASH = 1;

test('options are read in any case and spacing', () => {
  const brain = parseBrain(' Memory : SHARE = Off , forget=0.3, hunt=2,', depot);
  expect(brain).toMatchObject({ uses: { share: false, items: true }, forgetPerMinute: 0.3, taste: { hunt: 2 } });
});

test.for([
  ['memory:forget=2', /forget must be a number from 0 to 1, not "2"/],
  ['memory:share=no', /share must be on or off/],
  ['amnesiac:timers=on', /no option "timers"/],
  ['habit:route=1.5', /route must be a whole number from 1 to 9/],
  ['constructor', /no such brain/],
])('%s is refused', ([spec, message]) => expect(() => parseBrain(spec, depot)).toThrow(message));

test('any text gives a brain or a plain refusal', () => {
  const word = fc.oneof(
    fc.constantFrom(...Object.keys(RECIPES), 'forget', 'share', 'route', 'off', '1', ':', '=', ','),
    fc.string(),
  );
  const outcome = (words) => {
    try {
      return Object.values(parseBrain(words.join(''), depot).taste).every(Number.isFinite);
    } catch (error) {
      return error instanceof InputError;
    }
  };
  fc.assert(fc.property(fc.array(word, { maxLength: 6 }), outcome));
});

test.for([
  ['memory', ['rooms', 'items', 'foes', 'rivals', 'deaths', 'haunts', 'doors']],
  ['memory:enemies=off', ['rooms', 'items']],
  ['memory:items=off,habits=off', ['rooms', 'foes']],
  ['classic', ['rooms']],
  ['sighting', ['items', 'foes']],
  ['danger', ['rooms', 'items']],
  ['amnesiac', []],
])('%s keeps beyond a few seconds only %j', ([brain, kept]) => {
  const match = matchOf(brain, { level: builtInLevel('foundry') });
  const lasted = new Set();
  for (let second = 0; second < 240; second++) {
    for (const { name, table } of playTicks(match, 60).game.minds.stores) {
      if ([ASH, 3].some((bot) => recordsOf(table, bot).some((record) => ageOf(table, record) > 5.5))) lasted.add(name);
    }
  }
  expect(lasted).toEqual(new Set(kept));
});

test('only the two baselines are given the places of the items', () => {
  const charted = Object.keys(RECIPES).filter((name) => parseBrain(name, depot).chart.length > 0);
  expect(charted).toEqual(['sighting', 'danger']);
  expect(explainGoal(playTicks(matchOf('sighting'), 6).game, ASH)).toMatch(/its chart shows|it is in sight/);
});

test("a brain with no memory leaves what is stored under its seat's name alone", () => {
  const memories = playTicks(matchOf('memory'), 600).updateMemories([]);
  const after = playTicks(matchOf('amnesiac', { memories }), 600).updateMemories(memories);
  expect(after.find(({ bot }) => bot === 'Ash')).toEqual(memories.find(({ bot }) => bot === 'Ash'));
});

test.for(Object.keys(RECIPES))('asking %s for its options changes nothing, and a snapshot holds all of it', (brain) => {
  const match = playTicks(matchOf(brain), 1200);
  const { world, minds } = match.game;
  const before = takeSnapshot(world);
  const expected = playTicks(match, 600).hash();
  restoreSnapshot(world, before);
  const asked = [0, 1].map(() => {
    const kept = [minds.Goal.options.slice(), minds.Goal.optionCount.slice()];
    minds.Goal.optionCount[ASH] = 0;
    proposeAll(minds, ASH);
    const options = listOptions(minds.Goal, ASH);
    minds.Goal.options.set(kept[0]);
    minds.Goal.optionCount.set(kept[1]);
    return options;
  });
  expect(asked[1]).toEqual(asked[0]);
  expect(Buffer.compare(takeSnapshot(world).bytes, before.bytes)).toBe(0);
  expect(playTicks(match, 600).hash()).toBe(expected);
});

test('habit walks its round in order, and another route has other stops', () => {
  const stops = layRoute(depot, 1);
  const match = startMatch({
    sides: [
      { brain: 'habit', size: 1 },
      { size: 1, humans: ['Away'] },
    ],
  });
  const { Position, Fighter } = match.game.state;
  [Fighter.alive[2], Fighter.respawnTick[2]] = [0, 1e9];
  const aims = [];
  playTicks(match, 5400, () => {
    const stop = stops.findIndex(
      (cell) =>
        Math.hypot(centreX(depot.grid, cell) - Position.x[ASH], centreY(depot.grid, cell) - Position.y[ASH]) < 0.75,
    );
    if (stop === aims.length % stops.length) aims.push(stop);
  });
  expect(aims.length).toBeGreaterThan(stops.length);
  expect(layRoute(depot, 2).filter((cell) => !stops.includes(cell)).length).toBeGreaterThan(2);
});

test("a bot learns a pad's own respawn time by timing it", () => {
  const level = arenaOf(Array(5).fill('.......#..'), {
    items: [{ kind: 'rifle', x: 3, y: 2 }],
    spawns: [{ x: 0, y: 0 }],
  });
  const match = startMatch({
    level,
    sides: [
      { brain: 'memory:forget=0,misremember=0', size: 1 },
      { size: 1, humans: ['Idle'] },
    ],
  });
  const { state, minds } = match.game;
  state.Position.x[2] = 9.5;
  playTicks(match, 7200);
  const [record] = recordsOf(minds.ItemMemory, ASH);
  const [from, by] = ['periodFrom', 'periodBy'].map((fact) =>
    valueOf(minds.ItemMemory, record, minds.ItemMemory.column[fact]),
  );
  const truth = state.Pad.respawnTicks[state.pads[0]] / 60;
  expect(from).toBeLessThanOrEqual(truth);
  expect(by).toBeGreaterThanOrEqual(truth);
  expect(by - from).toBeLessThan(3);
});
