import { listOptions, type GoalOption } from '../../ai/goals.ts';
import { formatPercent } from '../../math/wording.ts';
import { ageOf, findRecord, HEARD, NONE, SOURCES, TOLD, valueOf, type RecordTable } from '../../memory/records.ts';
import * as kinds from './bots/goal-kinds.ts';
import { GUNFIRE } from './bots/memories.ts';
import { opponentAt } from './bots/opponent-places.ts';
import { findPadSeen } from './bots/senses.ts';
import { theftRate } from './bots/thefts.ts';
import { GUEST } from './brains/parse-brain.ts';
import { campOf } from './brains/propose-habits.ts';
import { PING_KINDS } from './buttons.ts';
import type { Deathmatch } from './mode.ts';
import { ITEMS } from './tuning.ts';

/** An item is contested when it is taken this many times as often as the bot had expected. */
const CONTESTED = 2;
/** A rumour does not say whether its witness saw the empty pad or heard the pickup. */
const EMPTY_PAD_WORDS = { seen: ['saw', 'gone'], heard: ['heard', 'taken'], told: ['noticed', 'gone'] };

export function formatAge(seconds: number): string {
  if (seconds < 90) return `${Math.round(seconds)} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${Math.round(seconds / 3600)} h`;
}

export function nameOf({ seats }: Deathmatch, fighter: number): string {
  return seats[fighter - 1]?.name ?? 'a teammate';
}

/** How a record reached its bot: "seen", "heard", "told by Ash", "Ash, via Echo". */
export function describeSource(game: Deathmatch, table: RecordTable, record: number): string {
  if (table.source[record] !== TOLD) return table.source[record] === HEARD ? 'heard' : 'seen';
  const [witness, teller] = [table.witness[record], table.teller[record]];
  return witness === teller || witness === NONE
    ? `told by ${nameOf(game, teller)}`
    : `${nameOf(game, witness)}, via ${nameOf(game, teller)}`;
}

/** "saw 40 ammo there 20 s ago", or "Ash saw ..." for a rumour. */
function recall(game: Deathmatch, table: RecordTable, record: number, verb: string, what: string): string {
  const who = table.source[record] === TOLD ? `${nameOf(game, table.witness[record])} ` : '';
  const age = ageOf(table, record);
  return `${who}${verb} ${what} ${age < 1 ? 'just now' : `${formatAge(age)} ago`}`;
}

function itemPhrase(kind: number): string {
  const { label, ammo, weapon } = ITEMS[kind];
  if (weapon > 0) return `a ${label}`;
  return ammo > 0 ? `${ammo} ammo` : label;
}

export interface Explanation {
  /** What the bot would do: "Going to Armoury". */
  action: string;
  /** The evidence for it, from the bot's own senses and records. */
  reason: string;
}

function explainFetch(game: Deathmatch, bot: number, { cell, travelSeconds }: GoalOption, place: string): Explanation {
  const { Senses, ItemMemory } = game.minds;
  const pad = findPadSeen(Senses, bot, cell);
  if (pad >= 0 && Senses.padStocked[pad] === 1) {
    return { action: `Taking the ${ITEMS[Senses.padKind[pad]].label} in ${place}`, reason: 'it is in sight' };
  }
  const record = findRecord(ItemMemory, bot, cell);
  const kind = record === NONE ? NONE : valueOf(ItemMemory, record, ItemMemory.column.kind);
  if (!ITEMS[kind]) {
    const charted = game.minds.brainOf[bot].chart.find((item) => item.cell === cell);
    const reason = charted ? `its chart shows ${itemPhrase(charted.kind)} there` : 'set out for an item there';
    return { action: `Going to ${place}`, reason };
  }
  const action = `${travelSeconds < 0.4 ? 'Waiting in' : 'Going to'} ${place}`;
  const isContested = theftRate(game.minds, bot, record) * game.minds.brainOf[bot].taste.doubt > CONTESTED;
  const race = isContested ? '; opponents keep taking it' : '';
  if (valueOf(ItemMemory, record, ItemMemory.column.backBy) === 0) {
    return { action, reason: recall(game, ItemMemory, record, 'saw', `${itemPhrase(kind)} there`) + race };
  }
  const [verb, state] = EMPTY_PAD_WORDS[SOURCES[ItemMemory.source[record]]];
  const gone = recall(game, ItemMemory, record, verb, `the ${ITEMS[kind].label} ${state}`);
  if (!game.minds.brainOf[bot].uses.timers) {
    return {
      action,
      reason: `${gone}, and it may be back`,
    };
  }
  const [from, by] = [ItemMemory.column.backFrom, ItemMemory.column.backBy].map((column) =>
    Math.max(0, valueOf(ItemMemory, record, column) - ageOf(ItemMemory, record)),
  );
  const when =
    by - from < 3
      ? `in ${formatAge(by)}`
      : from < 1
        ? `within ${formatAge(by)}`
        : `in ${Math.round(from)} to ${formatAge(by)}`;
  const due = by > 0.5 ? `expects it back ${when}` : 'it should be back';
  return {
    action,
    reason: `${gone}, and ${due}${race}`,
  };
}

function explainHunt(game: Deathmatch, bot: number, { subject }: GoalOption, place: string): Explanation {
  const { FoeMemory } = game.minds;
  const record = findRecord(FoeMemory, bot, subject);
  const [action, verb, what] =
    subject === GUNFIRE
      ? [`Going to ${place}`, 'heard', 'shots there']
      : [`Hunting ${nameOf(game, subject)} in ${place}`, 'saw', 'them heading there'];
  return { action, reason: record === NONE ? 'following an old trail' : recall(game, FoeMemory, record, verb, what) };
}

function explainStalk(game: Deathmatch, bot: number, { subject }: GoalOption, place: string): Explanation {
  const { HauntMemory, RivalMemory } = game.minds;
  const action = `Stalking ${nameOf(game, opponentAt(subject))} in ${place}`;
  const record = findRecord(HauntMemory, bot, subject);
  if (record === NONE) return { action, reason: 'set out for a haunt of theirs' };
  const seen = formatAge(Math.max(1, valueOf(HauntMemory, record, HauntMemory.column.seconds) || 0));
  const habit =
    campOf(game.minds, record) === NONE ? `they have been seen there for ${seen} in all` : 'they camp there';
  const rival = findRecord(RivalMemory, bot, opponentAt(subject));
  const [lost, won] = [RivalMemory.column.killedMe, RivalMemory.column.killedByMe].map((column) =>
    rival === NONE ? 0 : valueOf(RivalMemory, rival, column),
  );
  return { action, reason: lost > won ? `${habit}, and they lead it by ${lost} kills to ${won}` : habit };
}

function explainSector(game: Deathmatch, bot: number, { kind, subject }: GoalOption, place: string): Explanation {
  const { RoomMemory } = game.minds;
  const record = findRecord(RoomMemory, bot, subject);
  const fact = (name: 'ammo' | 'health' | 'enemies'): number =>
    valueOf(RoomMemory, record, RoomMemory.column[name]) || 0;
  if (kind === kinds.EXPLORE || record === NONE) {
    return {
      action: `Exploring ${place}`,
      reason: record === NONE ? 'knows nothing of it' : 'has seen only part of it',
    };
  }
  if (kind === kinds.RESUPPLY) {
    const found = (['ammo', 'health'] as const).filter(fact).map((name) => `${Math.round(fact(name))} ${name}`);
    return {
      action: `Going to ${place}`,
      reason: recall(game, RoomMemory, record, 'saw', `${found.join(' and ') || 'supplies'} there`),
    };
  }
  const unchecked = `nobody has checked it for ${formatAge(ageOf(RoomMemory, record))}`;
  return {
    action: `Patrolling ${place}`,
    reason:
      game.minds.brainOf[bot].uses.enemies && fact('enemies') > 0.1
        ? `enemies often show there, and ${unchecked}`
        : unchecked,
  };
}

/** One of a bot's options in words. */
export function explainOption(game: Deathmatch, bot: number, option: GoalOption): Explanation {
  const { sectorNames, sectorOf } = game.minds.terrain;
  const place = sectorNames[sectorOf[option.cell]];
  const other = nameOf(game, option.subject);
  switch (option.kind) {
    case kinds.FIGHT:
      return { action: `Fighting ${other}`, reason: `rates its chances at ${formatPercent(option.chance)}` };
    case kinds.RETREAT:
      return {
        action: `Retreating to ${place}`,
        reason: `rates its chances against ${other} at ${formatPercent(1 - option.chance)}`,
      };
    case kinds.SEARCH:
      return { action: `Searching ${place} for ${other}`, reason: 'lost sight of them a moment ago' };
    case kinds.INVESTIGATE:
      return { action: `Checking ${place}`, reason: 'just heard a shot there' };
    case kinds.FETCH:
      return explainFetch(game, bot, option, place);
    case kinds.HUNT:
      return explainHunt(game, bot, option, place);
    case kinds.STALK:
      return explainStalk(game, bot, option, place);
    case kinds.HEED:
      return { action: `Going to ${place}`, reason: `${other} pinged ${PING_KINDS[game.minds.Tip.kind[bot]]} there` };
    case kinds.ERRAND:
      return { action: `Going to ${place}`, reason: 'its own plan leads there' };
    case kinds.EXPLORE:
    case kinds.RESUPPLY:
    case kinds.PATROL:
      return explainSector(game, bot, option, place);
    case kinds.REGROUP:
      return { action: `Going with ${other} to ${place}`, reason: 'they are stronger together' };
    default:
      return { action: `Wandering about ${place}`, reason: 'has nothing better to do' };
  }
}

/** One sentence on what a bot is doing, and why. */
export function explainGoal(game: Deathmatch, bot: number): string {
  if (game.state.Fighter.alive[bot] === 0) return 'Waiting to respawn.';
  const { name, plan } = game.minds.brainOf[bot];
  if (name === GUEST && plan === undefined) return "Played by a user's own brain, whose reasons were not recorded.";
  const chosen = listOptions(game.minds.Goal, bot).at(0);
  if (!chosen) return 'Looking around: has only just arrived.';
  const { action, reason } = explainOption(game, bot, chosen);
  const ambush = game.minds.Combat.ambushCell[bot] === NONE ? '' : ' It lies in wait by the door that its enemies use.';
  return `${action}: ${reason}.${ambush}`;
}
