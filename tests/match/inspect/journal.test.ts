import { expect, test } from 'vitest';
import { eventSheet, recordSheet, sheetToCsv, sheetToJson } from '../../../src/match/inspect/exports.ts';
import { Journal } from '../../../src/match/inspect/journal.ts';
import { Stopwatch } from '../../../src/match/inspect/stopwatch.ts';
import { recordsOf } from '../../../src/memory/records.ts';
import { probeDeathmatch } from '../../../src/modes/deathmatch/view/inspect/probe.ts';
import { recordDeathmatch, scoutDeathmatch } from '../../support/rewind.ts';

const FORMULA = '=1+1,"x"';
const sides = [{ size: 4, humans: [FORMULA] }, { size: 4 }];
const { match, deck } = recordDeathmatch(3600, { sides, difficulty: 'easy' });
const { scout, narrator, happenings } = scoutDeathmatch(deck);
const ofKind = (kind) => happenings.filter((happening) => happening.kind === kind);

test('the journal accounts for exactly the records that each bot holds', () => {
  const { bots, stores } = match.game.minds;
  for (const bot of bots) {
    stores.forEach(({ table }, store) => {
      const held = new Set();
      for (const change of scout.journal.between(bot, 0, Infinity).filter((one) => one.store === store)) {
        if (change.kind === 'forgotten') held.delete(change.place);
        else held.add(change.place);
      }
      expect(held).toEqual(new Set(recordsOf(table, bot).map((record) => table.place[record])));
    });
  }
});

test('a history tells seeing, hearing, telling, contradiction and forgetting apart', () => {
  const kinds = ['seen', 'heard', 'told', 'contradicted', 'forgotten', 'decision'];
  expect(kinds.filter((kind) => ofKind(kind).length === 0)).toEqual([]);
  const { team, deaths } = match.game.state.Fighter;
  expect(ofKind('told').every(({ bot, other }) => bot !== other && team[bot] === team[other])).toBe(true);
  expect(narrator.tell(ofKind('told')[0])).toContain(`told by ${narrator.nameOf(ofKind('told')[0].other)}`);
  expect(ofKind('event')).toHaveLength(deaths.reduce((sum, count) => sum + count));
});

test('a misremembered record comes with the true value or the true place', () => {
  const lapses = ofKind('misremembered');
  const misplaced = lapses.filter(({ place, versus }) => place !== versus.place);
  const distorted = lapses.filter(({ place, versus }) => place === versus.place);
  expect(Math.min(misplaced.length, distorted.length)).toBeGreaterThan(0);
  for (const { values, versus } of distorted) expect(values).not.toEqual(versus.values);
  const phantom = misplaced.find(({ store, other }) => narrator.stores[store].name === 'items' && other === 0);
  const { arena } = match.game.state;
  expect(arena.items.map(({ x, y }) => y * arena.grid.width + x)).toContain(phantom.versus.place);
  expect(narrator.tell(phantom)).toContain(`in truth: ${arena.sectorNames[arena.sectorOf[phantom.versus.place]]}`);
});

test('records from an earlier match begin their history as recalled', () => {
  const memories = match.game.saveMemories();
  const second = scoutDeathmatch(recordDeathmatch(0, { sides, memories }).deck);
  const saved = memories.flatMap(({ tables }) => Object.values(tables).flatMap(({ records }) => records));
  expect(second.happenings.map(({ kind }) => kind)).toEqual(saved.map(() => 'recalled'));
});

test('knowledge is sampled over time, and ends at what the bot knows', () => {
  const { knowledge } = scout.journal.progress.get(2);
  const { RoomMemory, terrain } = match.game.minds;
  expect([knowledge[0], knowledge.at(-1)]).toEqual([0, RoomMemory.count[2] / terrain.sectorNames.length]);
  expect(knowledge).toHaveLength(scout.journal.sampleTicks.length);
});

test('a journal that is full drops its oldest lines, and says up to when', () => {
  const journal = new Journal(Array.from({ length: 1000 }, (_, index) => index + 1));
  for (let tick = 0; tick < 1000; tick++) journal.add({ kind: 'decision', tick, bot: 1, other: 0, text: '' });
  const kept = journal.between(1, 0, Infinity);
  expect(kept.length).toBeLessThanOrEqual(200);
  expect([kept[0].tick, kept.at(-1).tick]).toEqual([journal.trimmedToTick + 1, 999]);
});

test("exports keep a player's name as text in a spreadsheet, and unchanged in JSON", () => {
  const sheets = [recordSheet(match.game, probeDeathmatch(match.game)), eventSheet(scout.journal, narrator, 3600)];
  for (const sheet of sheets) {
    const csv = sheetToCsv(sheet);
    expect(csv).toContain(`"'=1+1,""x"""`);
    expect(csv).not.toMatch(/(^|,)"?=1/m);
    expect(csv.split('\r\n')).toHaveLength(sheet.rows.length + 2);
    expect(JSON.parse(sheetToJson(sheet))[sheet.name].some(({ place }) => place === FORMULA)).toBe(true);
  }
});

test('the stopwatch charges each system with the time that passes in it', () => {
  let clock = 0;
  const { mode, setup } = deck.main;
  const create = () => {
    const game = mode.create(setup);
    return { ...game, bots: [...game.bots, { name: 'slow', run: () => (clock += 0.25) }] };
  };
  const timeline = Object.create(deck.main, { mode: { value: { ...mode, create } } });
  // Reading the clock takes time too, which must be left out.
  const stopwatch = new Stopwatch(timeline, () => (clock += 0.125));
  stopwatch.run(1000, 50);
  expect(stopwatch.read().filter(({ microsecondsPerTick }) => microsecondsPerTick > 0)).toEqual([
    { name: 'slow', group: 'bots', microsecondsPerTick: 250 },
  ]);
});
