import type { GameEvent } from '../../../engine/events.ts';
import { NOBODY } from '../../../engine/world.ts';
import { cellAt } from '../../../level/grid.ts';
import { nameOf } from '../explain.ts';
import type { Deathmatch } from '../mode.ts';
import { ITEMS } from '../tuning.ts';
import { MOST_SECONDS, unpackCall, unpackRemark, type Remark } from './calls.ts';

const NUMBERS = 'no one two three four five six seven eight nine ten eleven twelve'.split(' ');

function spell(seconds: number): string {
  if (seconds >= MOST_SECONDS) return 'over a minute';
  return `${NUMBERS[seconds] ?? seconds} ${seconds === 1 ? 'second' : 'seconds'}`;
}

function capitalise(text: string): string {
  return text[0].toUpperCase() + text.slice(1);
}

/** The words of a CALL_OUT, as `listener` hears them. */
export function phraseCall(game: Deathmatch, { subject, value }: GameEvent, listener: number): string {
  const { kind, about, seconds, witness } = unpackCall(value);
  const place = game.state.arena.sectorNames[subject];
  const foe = about === NOBODY ? 'Someone' : nameOf(game, about);
  const item = (): string => `${capitalise(ITEMS[about].label)} in ${place}`;
  const ago = seconds < 3 ? '' : `, ${spell(seconds)} ago`;
  const words = {
    enemy: () => `${foe} in ${place}!`,
    retreat: () => `Falling back to ${place}.`,
    trail: () => `${foe} was in ${place}${ago}.`,
    item: () => `${item()}${ago && `, seen ${spell(seconds)} ago`}.`,
    itemDue: () => `${item()}, ${seconds === 0 ? 'due by now' : spell(seconds)}.`,
    itemOfOld: () => `${item()}, from an earlier match.`,
    supplies: () => `There were supplies in ${place}.`,
    haunt: () => `${foe} is often in ${place}. Going to look.`,
    coming: () => `On my way to ${place}.`,
  }[kind]();
  return witness === NOBODY ? words : `${words} ${witness === listener ? 'You' : nameOf(game, witness)} told me.`;
}

function score({ killedMe, killedByMe }: Remark): string {
  if (killedMe === killedByMe) return `${killedMe} all`;
  return killedByMe > killedMe ? `${killedByMe}–${killedMe} to me` : `${killedMe}–${killedByMe} to you`;
}

/** The words of a REMARK. */
export function phraseRemark({ state: { arena } }: Deathmatch, { value, x, y }: GameEvent): string {
  const remark = unpackRemark(value);
  const place = arena.sectorNames[arena.sectorOf[cellAt(arena.grid, x, y)]];
  return {
    knowsScore: `You again. I make it ${score(remark)}.`,
    knowsHaunt: `I remember you. You like ${place}.`,
    won: `That's ${score(remark)}.`,
    avenged: `That was for ${place}. ${score(remark)}.`,
    lost: `${place}. I'll remember that. ${score(remark)}.`,
  }[remark.kind];
}
