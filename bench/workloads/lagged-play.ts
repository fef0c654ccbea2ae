import { writeCommand } from '../../src/engine/commands.ts';
import { eventAt, followEvents } from '../../src/engine/events.ts';
import { NOBODY, SECONDS_PER_TICK, TICKS_PER_SECOND } from '../../src/engine/world.ts';
import { builtInLevel } from '../../src/level/built-in.ts';
import { LAG_MASK } from '../../src/modes/deathmatch/buttons.ts';
import { SHOT } from '../../src/modes/deathmatch/events.ts';
import type { Deathmatch } from '../../src/modes/deathmatch/mode.ts';
import { lagOf } from '../../src/modes/deathmatch/rules/lag.ts';
import { FIRE } from '../../src/modes/deathmatch/tuning.ts';
import { onlineMode } from '../../src/net/protocol.ts';
import { aimAtEnemy, wanderer } from './scripted-fighter.ts';
import { SimulatedServer, type Delay } from './simulated-link.ts';

/** Near enough that the pistol's spread cannot miss a well-aimed shot. */
const AIMED_CELLS = 10;

export interface Corrections {
  /** The share of ticks with a correction of over a hundredth of a cell. */
  share: number;
  p99Cells: number;
  p999Cells: number;
  maxCells: number;
}

export function summariseCorrections(cells: readonly number[]): Corrections {
  const sorted = cells.toSorted((a, b) => a - b);
  const share = cells.filter((size) => size > 0.01).length / cells.length;
  const at = (rank: number): number => sorted[Math.floor(rank * sorted.length)];
  return { share, p99Cells: at(0.99), p999Cells: at(0.999), maxCells: sorted.at(-1)! };
}

export interface LaggedDeathmatch {
  corrections: Corrections;
  /** Of the shots aimed exactly at an enemy as the page showed it. */
  hitShare: number;
  meanLagMs: number;
  /** The share of the page's ticks on which the others stood still for want of a frame. */
  frozenShare: number;
}

/** Four scripted people and four bots on Depot. Without `compensates`, the server is made to ignore the lag. */
export function playLaggedDeathmatch(delay: Delay, seconds: number, compensates: boolean = true): LaggedDeathmatch {
  const server = new SimulatedServer(onlineMode('deathmatch'), {
    level: builtInLevel('depot'),
    settings: { minutes: 60 },
  });
  const { state } = server.match.game as Deathmatch;
  const corrections: number[] = [];
  let frozen = 0;
  const people = [0, 1, 2, 3].map((seat) => {
    const page = server.connect(seat, delay);
    const { match, viewer } = page.mirror;
    const wander = wanderer(seat);
    page.play = (step) => {
      const command = wander();
      const aim = aimAtEnemy(match.game as Deathmatch, viewer, AIMED_CELLS);
      const buttons = (command.buttons & ~FIRE) | (aim === undefined ? 0 : FIRE);
      writeCommand(match.game.Command, viewer, { ...command, aim: aim ?? command.aim, buttons });
      const { alive } = (match.game as Deathmatch).state.Fighter;
      const wasAlive = alive[viewer] === 1;
      step();
      // Dying and respawning move a fighter too, but not in view.
      const isDrawn = wasAlive && alive[viewer] === 1;
      corrections.push(isDrawn ? page.mirror.correctionOf(viewer) : 0);
      if (page.mirror.isWaiting) frozen++;
    };
    return viewer;
  });
  if (!compensates)
    server.match.commandHooks.push(() => people.forEach((one) => (state.Command.buttons[one] &= ~LAG_MASK)));

  const readEvents = followEvents(state.world.events);
  const shots = { fired: 0, hit: 0, lagTicks: 0 };
  server.run(seconds * TICKS_PER_SECOND, () =>
    readEvents((slot) => {
      const { type, actor, subject } = eventAt(state.world.events, slot);
      if (type !== SHOT || !people.includes(actor)) return;
      shots.fired++;
      shots.hit += Number(subject !== NOBODY);
      shots.lagTicks += lagOf(state, actor);
    }),
  );
  return {
    corrections: summariseCorrections(corrections),
    hitShare: shots.hit / shots.fired,
    meanLagMs: (1000 * SECONDS_PER_TICK * shots.lagTicks) / shots.fired,
    frozenShare: frozen / corrections.length,
  };
}
