import { expect, test } from 'vitest';
import { mergeMemories } from '../../src/ai/bot-memory.ts';
import { builtInLevel, deathmatch, Match } from '../../src/index.ts';
import { rivalry } from '../../src/modes/deathmatch/comms/remarks.ts';
import { gatherFindings } from '../../src/modes/deathmatch/dossier.ts';
import { RoundMemory } from '../../src/server/round-memory.ts';
import { grudgesOfBolt, playTicks } from '../support/deathmatch.ts';

const level = builtInLevel('crucible');
const killsOf = (memories, name) => gatherFindings(memories, name).grudges.find(({ bot }) => bot === 'Bolt').killedByMe;

/** An online duel against Bolt, who forgets nothing, saved to a store that can be made to fail. */
function startDuel() {
  const store = { isDown: false, memories: grudgesOfBolt(level, { Ada: 5, Ash: 20 }) };
  const keeper = {
    async save(_scope, base, now) {
      if (store.isDown) throw new Error('down');
      store.memories = mergeMemories(base, now, store.memories);
    },
  };
  const settings = {
    online: true,
    minutes: 60,
    sides: [{ size: 1 }, { size: 1, brain: 'memory:forget=0,misremember=0' }],
  };
  const match = new Match(deathmatch, { level, settings, memories: store.memories });
  const memory = new RoundMemory(match, store.memories, keeper, { error() {} });
  const { kills } = match.game.state.Fighter;
  const letBoltKill = () => {
    const before = kills[2];
    while (kills[2] === before && !match.game.isOver()) playTicks(match, 1);
    playTicks(match, 30);
  };
  return { store, memory, letBoltKill, count: () => rivalry(match.game.minds, 2, 1).killedByMe };
}

test('whoever takes a seat in mid-match has their own record, and each kill is stored once, under the right name', async () => {
  const { store, memory, letBoltKill, count } = startDuel();
  const stay = (name, counted) => {
    memory.nameSeats([name, 'Bolt']);
    expect(count()).toBe(counted);
    letBoltKill();
  };
  stay('Ash', 20);
  stay('Ada', 5);
  const saving = memory.save();
  stay('Stranger', 0);
  await saving;
  store.isDown = true;
  stay('Ada', 6);
  await memory.save();
  stay('Ash', 21);
  store.isDown = false;
  await memory.save();
  await memory.save();
  expect(['Ash', 'Ada', 'Stranger'].map((name) => killsOf(store.memories, name))).toEqual([22, 7, 1]);
});
