import { builtInLevel, listBuiltInLevels, Match } from '../../src/index.ts';
import { Deck } from '../../src/match/deck.ts';
import { Narrator } from '../../src/match/inspect/narrate.ts';
import { Scout } from '../../src/match/inspect/scout.ts';
import { probeDeathmatch } from '../../src/modes/deathmatch/view/inspect/probe.ts';
import { playTicks, startMatch } from './deathmatch.ts';

/** A match between bots of any built-in mode, as the menu would start it. */
export async function startAnyMode(mode) {
  const { view } = await import(`../../src/modes/${mode.name}/view/index.ts`);
  const choices = Object.fromEntries(view.fields.map(({ key, initial }) => [key, initial]));
  const level = view.levelKind && builtInLevel(listBuiltInLevels(view.levelKind)[0].name);
  return new Match(mode, { level, settings: view.settingsFor(choices, true, 1) });
}

export function recordDeathmatch(ticks, options = {}) {
  const match = startMatch(options);
  const deck = Deck.live(match);
  playTicks(match, ticks);
  return { match, deck };
}

export function scoutDeathmatch(deck) {
  const scout = new Scout(deck.line, probeDeathmatch);
  scout.advance(Infinity);
  const narrator = new Narrator(deck.match.game.seats, scout.probe.stores);
  return { scout, narrator, happenings: scout.journal.allBetween(0, Infinity) };
}
