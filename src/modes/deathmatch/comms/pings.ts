import { dueOn } from '../../../ai/rota.ts';
import { emit } from '../../../engine/events.ts';
import { TICKS_PER_SECOND } from '../../../engine/world.ts';
import { cellAt, centreX, centreY, isOpen } from '../../../level/grid.ts';
import { cosine, sine } from '../../../math/angle.ts';
import { lengthOf } from '../../../math/scalar.ts';
import { observe } from '../../../memory/observing.ts';
import { NONE, TOLD } from '../../../memory/records.ts';
import { HEED } from '../bots/goal-kinds.ts';
import type { RoomFact } from '../bots/memories.ts';
import type { Minds } from '../bots/minds.ts';
import { PING_CELLS_SHIFT, PING_KINDS, PING_MASK, PING_SHIFT, type PingKind } from '../buttons.ts';
import { PING } from '../events.ts';
import type { Comms } from './state.ts';

const PING_TICKS = TICKS_PER_SECOND;
/** A teammate's word weighs as much as watching the sector for this long. */
const WORD_SECONDS = 10;
/** What each ping adds to the memory of its sector. A rate is given as its total over `WORD_SECONDS`. */
const CLAIMS: Record<PingKind, Partial<Record<RoomFact, number>>> = {
  enemies: { enemies: 2 * WORD_SECONDS },
  supplies: { ammo: 20, health: 50 },
  danger: { damage: 20 * WORD_SECONDS },
};
/** How long bots act on a ping. After that it is only a memory. */
const STANDING_TICKS = 20 * TICKS_PER_SECOND;
const ARRIVED_CELLS = 2;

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
      if (mate.team !== team || Voice.human[mate.entity] === 1) continue;
      tell(minds, mate.entity, entity, kind, cell);
      // So that its answer is not held back by its last call-out.
      Voice.quietUntilTick[mate.entity] = 0;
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

function tell(
  { clock, terrain, RoomMemory, Goal, Tip }: Minds,
  bot: number,
  teller: number,
  kind: number,
  cell: number,
): void {
  for (const [fact, value] of Object.entries(CLAIMS[PING_KINDS[kind]]))
    RoomMemory.draft[RoomMemory.column[fact as RoomFact]] = value;
  const record = observe(RoomMemory, bot, terrain.sectorOf[cell], WORD_SECONDS, TOLD);
  RoomMemory.witness[record] = RoomMemory.teller[record] = Tip.teller[bot] = teller;
  Tip.kind[bot] = kind;
  Tip.cell[bot] = cell;
  Tip.untilTick[bot] = clock.tick + STANDING_TICKS;
  Goal.reviewTick[bot] = 0;
}

/** A bot that has come to look is done with the ping. */
export function closeTips({ minds: { clock, looking, terrain, Senses, Goal, Tip } }: Comms): void {
  for (const bot of dueOn(looking, clock.tick)) {
    if (Goal.kind[bot] !== HEED || Goal.cell[bot] !== Tip.cell[bot]) continue;
    const dx = centreX(terrain.grid, Tip.cell[bot]) - Senses.x[bot];
    const dy = centreY(terrain.grid, Tip.cell[bot]) - Senses.y[bot];
    if (lengthOf(dx, dy) < ARRIVED_CELLS) Tip.untilTick[bot] = Goal.reviewTick[bot] = 0;
  }
}
