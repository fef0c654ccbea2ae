import * as z from 'zod/mini';
import type { BotMemory } from '../../../ai/bot-memory.ts';
import type { Setup } from '../../../engine/mode.ts';
import type { Arena } from '../../../level/arena.ts';
import { guestBrain } from '../brains/parse-brain.ts';
import { createDeathmatch, deathmatch, type Deathmatch, type GuestBrains } from '../mode.ts';
import { deathmatchSettings, type DeathmatchSettings } from '../settings.ts';
import { Guest, type Venue } from './guest.ts';
import type { CustomBrain } from './interface.ts';
import { describeSectors } from './percepts.ts';

/** By the name under which a side asks for one. */
export type CustomBrains = Readonly<Record<string, CustomBrain>>;

function create(setup: Setup<DeathmatchSettings, BotMemory>, custom: CustomBrains, others?: GuestBrains): Deathmatch {
  const guests = new Map<number, Guest>();
  const game = createDeathmatch(setup, (spec: string, arena: Arena) =>
    Object.hasOwn(custom, spec)
      ? { ...guestBrain(arena), plan: (_minds, bot) => guests.get(bot)!.consult() }
      : others?.(spec, arena),
  );
  const { minds, seats, settings, state } = game;
  const guestSeats = seats.filter(({ side, human }) => !human && Object.hasOwn(custom, settings.sides[side].brain));
  if (guestSeats.length === 0) return game;

  const venue: Venue = { minds, seats, seed: setup.seed, sectors: describeSectors(minds), guests };
  const savedNotes = new Map(setup.memories.map(({ bot, tables }) => [bot, tables.notes]));
  for (const seat of guestSeats) {
    const spec = settings.sides[seat.side].brain;
    guests.set(seat.entity, new Guest(venue, seat, spec, custom[spec], savedNotes.get(seat.name)));
  }
  const scope = deathmatch.memoryScope(setup.level);
  const saveNotes = (): BotMemory[] =>
    guestSeats.map(({ entity, name }) => ({
      scope,
      title: state.arena.title,
      bot: name,
      tables: { notes: guests.get(entity)!.saveNotes() },
    }));
  return { ...game, saveMemories: () => [...game.saveMemories(), ...saveNotes()] };
}

/**
 * The deathmatch, with users' brains beside the built-in ones. Their sides are marked as guests in the settings, so
 * the plain mode can play and verify a replay without them.
 */
export function deathmatchWith(custom: CustomBrains, others?: GuestBrains): typeof deathmatch {
  const markGuests = (settings: DeathmatchSettings): DeathmatchSettings => ({
    ...settings,
    sides: settings.sides.map((side) => (Object.hasOwn(custom, side.brain) ? { ...side, guest: true } : side)),
  });
  return {
    ...deathmatch,
    settings: z.pipe(deathmatchSettings, z.transform(markGuests)),
    create: (setup) => create(setup, custom, others),
  };
}
