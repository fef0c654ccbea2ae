import { expect, test } from 'vitest';
import { takeSnapshot } from '../../../src/index.ts';
import { setForgetting, wipeMinds } from '../../../src/match/inspect/mind-edits.ts';
import { gatherKnowledge } from '../../../src/modes/deathmatch/view/inspect/knowledge.ts';
import { probeDeathmatch } from '../../../src/modes/deathmatch/view/inspect/probe.ts';
import { askWhyNot } from '../../../src/modes/deathmatch/view/inspect/reasons.ts';
import { judgeItems, sectorOf, truthBySector } from '../../../src/modes/deathmatch/view/inspect/truth.ts';
import { listWhatIfs } from '../../../src/modes/deathmatch/view/inspect/what-ifs.ts';
import { playTicks } from '../../support/deathmatch.ts';
import { recordDeathmatch, scoutDeathmatch } from '../../support/rewind.ts';

const ASH = 1;
const HEAVY = 6;

function whatIf(deck, label, choices) {
  const offered = listWhatIfs(deck.match.game, { bot: ASH, fact: 'items' });
  deck.branch(offered.find((one) => one.label === label).edit(choices));
  return deck.match;
}

test('asking why not ranks all that a bot considers, and changes nothing', () => {
  const { match } = recordDeathmatch(600);
  const { game } = match;
  const before = takeSnapshot(game.world).bytes;
  const bot = game.minds.bots.find((entity) => game.minds.Senses.alive[entity] === 1);
  const answers = game.state.arena.sectorNames.map((_, sector) => askWhyNot(game, bot, sector));
  expect(Buffer.compare(takeSnapshot(game.world).bytes, before)).toBe(0);

  expect(answers.filter(({ verdict }) => /best option of \d+ is here/.test(verdict))).toHaveLength(1);
  const passedOver = answers.filter(({ verdict }) => /ranks \d+ of \d+, mainly because/.test(verdict));
  expect(Math.max(...passedOver.map(({ options }) => options[1].rank))).toBeGreaterThan(6);
  for (const { options } of passedOver) {
    const [gain, chance, danger, travel, wait] = options[1].terms.map(({ value }) => value);
    const loyalty = options[1].reason.includes('×1.3') ? 1.3 : 1;
    expect(options[1].score).toBeCloseTo((loyalty * (gain * chance - danger)) / (travel + wait + 3));
    expect(options[1].score).toBeLessThanOrEqual(options[0].score);
  }
});

test('the truth counts the items that are there now', () => {
  const { game } = recordDeathmatch(0).match;
  const total = () => truthBySector(game, ASH, 'items').reduce((sum, count) => sum + count);
  expect(total()).toBe(game.state.arena.items.length);
  game.state.Pad.readyTick[game.state.pads[0]] = 1;
  expect(total()).toBe(game.state.arena.items.length - 1);
  expect(truthBySector(game, ASH, 'kills').every(Number.isNaN)).toBe(true);
});

test('a planted belief shows as false, draws the bot, and is contradicted when it looks', () => {
  const { deck } = recordDeathmatch(1, { sides: [{ size: 1, brain: 'memory:misremember=0' }, { size: 1 }] });
  const { game } = deck.match;
  const sector = game.minds.sectors.neighboursOf[sectorOf(game, ASH)][0];
  const branch = whatIf(deck, 'Plant a false belief', { kind: HEAVY, sector });
  const phantom = judgeItems(branch.game, [ASH]).find(({ pad }) => pad === undefined);
  expect(phantom).toMatchObject({ kind: HEAVY, isRight: false });

  const goals = new Set();
  playTicks(branch, 600, () => goals.add(branch.game.minds.Goal.cell[ASH]));
  expect(goals).toContain(phantom.cell);
  const { scout, narrator } = scoutDeathmatch(deck);
  const history = scout.journal.between(ASH, 0, Infinity).filter(({ place }) => place === phantom.cell);
  expect(history.slice(0, 2).map(({ kind }) => kind)).toEqual(['planted', 'contradicted']);
  expect(narrator.tell(history[1])).toMatch(/bare floor \(its record from \d+ s before said: heavy there\)/);
});

test('a moved item is found at its new place, also after a rewind to before and after the move', () => {
  const { deck } = recordDeathmatch(5);
  const { state } = deck.match.game;
  const pad = state.pads.find((entity) => state.Pad.kind[entity] === HEAVY);
  const sector = sectorOf(deck.match.game, ASH);
  const isFindable = ({ game: { state: shown } }) =>
    shown.padsNearby.gather(shown.Position.x[pad], shown.Position.y[pad], 0.1) === 1;
  const home = sectorOf(deck.match.game, pad);
  playTicks(whatIf(deck, 'Move an item', { pad, sector }), 700);
  for (const [tick, place] of [
    [650, sector],
    [2, home],
    [Infinity, sector],
  ]) {
    deck.seek(tick);
    expect([sectorOf(deck.match.game, pad), isFindable(deck.match)]).toEqual([place, true]);
  }
  expect([sector === home, deck.line.divergedByTick]).toEqual([false, undefined]);
});

test('a mind can be wiped, or made to forget faster, in a branch only', () => {
  const { match, deck } = recordDeathmatch(900);
  const held = ({ game }, bot) => game.minds.stores.reduce((sum, { table }) => sum + table.count[bot], 0);
  const [saved, before] = [match.game.saveMemories(), held(match, ASH)];
  deck.branch({ label: 'wipe', apply: (game) => wipeMinds(probeDeathmatch(game), [ASH]) });
  expect([held(deck.match, ASH), held(deck.match, 2)]).toEqual([0, held(match, 2)]);
  deck.branch({ label: 'forget', apply: (game) => setForgetting(probeDeathmatch(game), [2], 1) });
  playTicks(deck.match, 200);

  const { happenings } = scoutDeathmatch(deck);
  expect(happenings.filter(({ kind }) => kind === 'wiped')).toHaveLength(before);
  const lost = (bot) =>
    happenings.filter((one) => one.kind === 'forgotten' && one.bot === bot && one.tick > 900).length;
  expect(lost(2)).toBeGreaterThan(lost(4) + 5);
  expect(match.game.saveMemories()).toEqual(saved);
});

test('what the opponents know of a fighter comes from their records alone', () => {
  const { match } = recordDeathmatch(0, { sides: [{ size: 4, humans: ['You'] }, { size: 4 }] });
  const { game } = match;
  expect(gatherKnowledge(game, 1).summary).toBe('0 of 4 opponents know something about you.');
  while (game.state.Fighter.deaths[1] === 0 && !game.isOver()) match.step();
  playTicks(match, 12);
  const killer = gatherKnowledge(game, 1).knowers.find(({ bot }) => bot === game.state.Wound.attacker[1]);
  expect(killer.lines).toContain('Grudge: 0 deaths to you, against 1 kill');
  expect(killer.lines.join()).toContain(`Favourite rooms: ${game.state.arena.sectorNames[sectorOf(game, 1)]}`);
});
