import { NO_GOAL } from '../../ai/goals.ts';
import type { ArenaGame } from '../../ai/kit/arena-mode.ts';
import type { Crew } from '../../ai/kit/crew.ts';
import { eventAt } from '../../engine/events.ts';
import type { Probe, Values } from '../../match/inspect/probe.ts';
import { namingOf } from '../../memory/saving.ts';
import type { ArenaLook } from './arena-view.ts';

export function nameOf({ seats }: ArenaGame, entity: number): string {
  return seats.find((seat) => seat.entity === entity)?.name ?? '';
}

export function formatFact(value: number | undefined): string {
  return value === undefined || Number.isNaN(value) ? '?' : String(Number(value.toFixed(1)));
}

/** "Searching Armoury" */
export function describeGoal({ goalLabels, terrain }: Crew, kind: number, sector: number): string {
  return kind === NO_GOAL ? 'Nothing to do' : `${goalLabels[kind]} ${terrain.sectorNames[sector]}`;
}

export function probeArenaGame(look: ArenaLook, game: ArenaGame): Probe {
  const { Memory, outbox, Goal, terrain } = game.crew;
  const describeValues = (values: Values): string =>
    Object.entries(look.facts)
      .map(([fact, label]) => `${label} ${formatFact(values[Memory.column[fact]])}`)
      .join(', ');
  const places = namingOf(terrain.sectorNames);
  return {
    stores: [{ name: 'rooms', table: Memory, outbox, places, describeValues, sectorOf: (sector) => sector }],
    describeEvent(slot) {
      const event = eventAt(game.world.events, slot);
      const text = look.describeEvent(event, (entity) => nameOf(game, entity));
      return { text, actor: event.actor, subject: event.subject };
    },
    goalOf: (bot) => (Goal.kind[bot] === NO_GOAL ? undefined : Goal.subject[bot] * 256 + Goal.kind[bot]),
    explainGoal: (bot) => describeGoal(game.crew, Goal.kind[bot], Goal.subject[bot]),
  };
}
