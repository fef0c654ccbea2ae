import type { BotMemory } from '../../ai/bot-memory.ts';
import { gatherFindings } from '../../modes/deathmatch/dossier.ts';
import type { PersonalityName } from '../../modes/deathmatch/personalities.ts';
import { dealSeats } from '../../modes/deathmatch/roster.ts';
import { deathmatchSettings } from '../../modes/deathmatch/settings.ts';
import { PLAYER_NAME, view } from '../../modes/deathmatch/view/index.ts';

/** A named bot, and its own count of the kills between it and the player, over every arena. */
export interface Rival {
  readonly name: string;
  readonly personality: PersonalityName;
  /** In a game of two teams. The player's is 0. */
  readonly team: number;
  readonly arenasKnown: number;
  readonly killedMe: number;
  readonly killedByMe: number;
  /** Where it has fallen to the player most, in the arena where it has fallen most. */
  readonly sorestSpot: { readonly sector: string; readonly arena: string } | undefined;
}

const MOST_FIGHTERS = 32;

/** The bots of the usual match and any others that remember something, the bitterest first. */
export function listRivals(stored: readonly BotMemory[]): Rival[] {
  const usual = Object.fromEntries(view.fields.map(({ key, initial }) => [key, initial]));
  const seats = dealSeats(deathmatchSettings.parse(view.settingsFor({ ...usual, fighters: MOST_FIGHTERS }, false, 1)));
  const rivals = seats.flatMap(({ name, personality, team }, seat) => {
    const memories = stored.filter(({ scope, bot }) => bot === name && scope.startsWith('deathmatch/'));
    if (!personality || (memories.length === 0 && seat >= Number(usual.fighters))) return [];
    const grudges = memories
      .flatMap((memory) =>
        gatherFindings([memory], PLAYER_NAME).grudges.map((one) => ({ ...one, arena: memory.title })),
      )
      .toSorted((a, b) => b.killedMe - a.killedMe);
    const total = (count: 'killedMe' | 'killedByMe'): number =>
      Math.round(grudges.reduce((sum, one) => sum + one[count], 0));
    const sorest = grudges.find(({ worstSector }) => worstSector !== undefined);
    return {
      name,
      personality,
      team,
      arenasKnown: memories.length,
      killedMe: total('killedMe'),
      killedByMe: total('killedByMe'),
      sorestSpot: sorest && { sector: sorest.worstSector!, arena: sorest.arena },
    };
  });
  return rivals.toSorted((a, b) => b.killedMe - a.killedMe || b.killedByMe - a.killedByMe || b.team - a.team);
}
