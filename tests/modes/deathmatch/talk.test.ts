import fc from 'fast-check';
import { expect, test } from 'vitest';
import { eventAt, followEvents } from '../../../src/engine/events.ts';
import { builtInLevel } from '../../../src/index.ts';
import { cellAt } from '../../../src/level/grid.ts';
import { ageOf, findRecord, NONE, valueOf } from '../../../src/memory/records.ts';
import { CALL_KINDS, packCall, unpackCall } from '../../../src/modes/deathmatch/comms/calls.ts';
import { phraseCall, phraseRemark } from '../../../src/modes/deathmatch/comms/phrases.ts';
import { gatherFindings } from '../../../src/modes/deathmatch/dossier.ts';
import { CALL_OUT, REMARK } from '../../../src/modes/deathmatch/events.ts';
import { witness } from '../../../src/modes/deathmatch/online/witness.ts';
import { playTicks, startMatch } from '../../support/deathmatch.ts';

/** Plays on, and gives each event of a type to `hear` on the tick that it happens. */
function listen(match, ticks, type, hear, eachTick = () => {}) {
  const { events } = match.game.world;
  const read = followEvents(events);
  playTicks(match, ticks, () => {
    eachTick();
    read((slot) => events.type[slot] === type && hear(eventAt(events, slot)));
  });
}

test("a call survives the event ring's floats", () => {
  const upTo = (max) => fc.nat({ max });
  const call = fc.record({
    kind: fc.constantFrom(...CALL_KINDS),
    about: upTo(127),
    seconds: upTo(63),
    witness: upTo(127),
  });
  fc.assert(fc.property(call, (one) => void expect(unpackCall(Math.fround(packCall(one)))).toEqual({ ...one })));
});

test("each call about an item says what the speaker's record says, and who told it", () => {
  const match = startMatch({ sides: [{ size: 4, humans: ['Ada'] }, { size: 4 }] });
  const { ItemMemory, terrain } = match.game.minds;
  const lines = [];
  listen(match, 7200, CALL_OUT, (event) => {
    const call = unpackCall(event.value);
    if (!call.kind.startsWith('item')) return;
    const record = findRecord(ItemMemory, event.actor, cellAt(terrain.grid, event.x, event.y));
    const fact = (name) => valueOf(ItemMemory, record, ItemMemory.column[name]);
    const age = ageOf(ItemMemory, record);
    const seconds = call.kind === 'itemDue' ? Math.max(0, (fact('backFrom') + fact('backBy')) / 2 - age) : age;
    expect(record).not.toBe(NONE);
    expect(call).toMatchObject({ about: fact('kind'), seconds: Math.min(63, Math.round(seconds)) });
    expect(call.witness || event.actor).toBe(ItemMemory.witness[record]);
    lines.push(phraseCall(match.game, event, 1));
  });
  expect(lines).toContainEqual(expect.stringMatching(/^(Rifle|Heavy|Armour|Mega health) in [\w ]+, \w+ seconds\./));
  expect(lines).toContainEqual(expect.stringMatching(/\. \w+ told me\.$/));
  expect(lines.join()).not.toContain('earlier match');
});

test('a returning player is greeted with their saved record, which nobody else hears; a stranger is not', () => {
  const level = builtInLevel('crucible');
  const play = (name, memories, ticks) => {
    const sides = [
      { size: 1, humans: [name] },
      { size: 1, brain: 'memory:forget=0,misremember=0' },
    ];
    const match = startMatch({ level, sides, memories });
    const { Position } = match.game.state;
    const remarks = [];
    listen(
      match,
      ticks,
      REMARK,
      (event) => remarks.push(event),
      () => ([Position.x[1], Position.y[1]] = [10.5, 7.5]),
    );
    return { match, remarks, lines: remarks.map((event) => phraseRemark(match.game, event)) };
  };
  const first = play('Ada', [], 3600);
  const memories = JSON.parse(JSON.stringify(first.match.updateMemories([])));
  const { grudges, haunts } = gatherFindings(memories, 'Ada');
  const kills = grudges[0].killedByMe;
  expect(first.lines).toEqual(Array.from({ length: kills }, (_, kill) => `That's ${kill + 1}–0 to me.`));

  const second = play('Ada', memories, 90);
  expect(second.lines).toEqual([
    `You again. I make it ${kills}–0 to me.`,
    `I remember you. You like ${haunts[0].sector}.`,
  ]);
  expect([1, 2].map((viewer) => witness(second.match.game.state, viewer, second.remarks[0]).length)).toEqual([1, 0]);
  expect(play('Bo', memories, 90).lines).toEqual([]);
});
