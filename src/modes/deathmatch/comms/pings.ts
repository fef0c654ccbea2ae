import { emit } from '../../../engine/events.ts';
import { TICKS_PER_SECOND } from '../../../engine/world.ts';
import { cellAt, centreX, centreY, isOpen } from '../../../level/grid.ts';
import { cosine, sine } from '../../../math/angle.ts';
import { observe } from '../../../memory/observing.ts';
import { NONE, TOLD, type RecordTable } from '../../../memory/records.ts';
import { GUNFIRE } from '../bots/memories.ts';
import type { Minds } from '../bots/minds.ts';
import { PING_CELLS_SHIFT, PING_KINDS, PING_MASK, PING_SHIFT, type PingKind } from '../buttons.ts';
import { PING } from '../events.ts';
import type { Comms } from './state.ts';

const PING_TICKS = TICKS_PER_SECOND;
/** A teammate's word weighs as much as watching the sector for this long. */
const WORD_SECONDS = 10;
/** What each ping says of a sector: enemies in view, rounds and health lying there, and damage taken a second. */
const CLAIMED = { enemies: 2, ammo: 20, health: 50, damage: 20 } as const;

/** Tells the bots on a team what a person on it pings. They take it as hearsay: nothing checks that it is true. */
export function hearPings(comms: Comms): void {
  const { minds, seats, events, Command, Voice } = comms;
  const { grid, sectorOf } = minds.terrain;
  for (const { entity, team } of seats) {
    const kind = ((Command.buttons[entity] & PING_MASK) >> PING_SHIFT) - 1;
    if (kind < 0 || minds.clock.tick < Voice.quietUntilTick[entity]) continue;
    const cell = pingedCell(comms, entity);
    if (cell === NONE) continue;
    Voice.quietUntilTick[entity] = minds.clock.tick + PING_TICKS;
    emit(events, PING, entity, sectorOf[cell], kind, centreX(grid, cell), centreY(grid, cell));
    for (const mate of seats) {
      if (mate.team === team && Voice.human[mate.entity] === 0)
        tell(minds, mate.entity, entity, PING_KINDS[kind], cell);
    }
  }
}

/** A ping on a wall falls back to the floor before it. */
function pingedCell({ minds: { terrain }, Command, Position }: Comms, human: number): number {
  for (let cells = Command.buttons[human] >> PING_CELLS_SHIFT; cells >= 0; cells--) {
    const x = Math.floor(Position.x[human] + cosine(Command.aim[human]) * cells);
    const y = Math.floor(Position.y[human] + sine(Command.aim[human]) * cells);
    if (isOpen(terrain.grid, x, y)) return cellAt(terrain.grid, x, y);
  }
  return NONE;
}

function tell(minds: Minds, bot: number, teller: number, kind: PingKind, cell: number): void {
  const { terrain, RoomMemory, FoeMemory, Goal } = minds;
  const store = (table: RecordTable, place: number, seconds: number, facts: Record<string, number>): void => {
    for (const [fact, value] of Object.entries(facts)) table.draft[table.column[fact]] = value;
    const record = observe(table, bot, place, seconds, TOLD);
    table.witness[record] = table.teller[record] = teller;
  };
  const sector = terrain.sectorOf[cell];
  if (kind === 'supplies') store(RoomMemory, sector, 0, { ammo: CLAIMED.ammo, health: CLAIMED.health });
  if (kind === 'danger') store(RoomMemory, sector, WORD_SECONDS, { damage: CLAIMED.damage * WORD_SECONDS });
  if (kind === 'enemies') {
    store(RoomMemory, sector, WORD_SECONDS, { enemies: CLAIMED.enemies * WORD_SECONDS });
    const [x, y] = [centreX(terrain.grid, cell), centreY(terrain.grid, cell)];
    store(FoeMemory, GUNFIRE, 0, { x, y, velocityX: 0, velocityY: 0, life: 0 });
  }
  Goal.reviewTick[bot] = 0;
}
