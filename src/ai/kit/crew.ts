import { createCommands, type Commands } from '../../engine/commands.ts';
import type { Seat } from '../../engine/mode.ts';
import { createVectors, type Vectors } from '../../engine/motion.ts';
import { mindComponent, type World } from '../../engine/world.ts';
import type { Terrain } from '../../level/arena.ts';
import type { SectorMap } from '../../level/sector-map.ts';
import { mixHash } from '../../math/hash.ts';
import { observe } from '../../memory/observing.ts';
import { ageOf, createTable, findRecord, NONE, valueOf } from '../../memory/records.ts';
import type { FactKind, RecordTable } from '../../memory/records.ts';
import { createOutbox } from '../../memory/sharing.ts';
import { createGoals, NO_GOAL, rankOption, type Goals } from '../goals.ts';
import { PathFinder } from '../path-finder.ts';
import { createRota, dueOn, type Rota } from '../rota.ts';
import { createRoutes, hasRoute, type Routes } from '../routes.ts';
import { Travel } from '../travel.ts';
import { WALKER } from './floor.ts';

export const THINK_TICKS = 12;
const MOST_RECORDS = 128;
const MESSAGE_RECORDS = 4;

/** What the bots of an `arenaMode` can remember and want. */
export interface CrewOptions<Fact extends string, Goal extends string> {
  /** What a bot notes about each sector. */
  readonly facts: Readonly<Record<Fact, FactKind>>;
  /** For each goal, the words that the overlay puts before a sector's name, such as "Searching". */
  readonly goals: Readonly<Record<Goal, string>>;
}

/** All that the bots of an `arenaMode` have: the walls, and their own senses, memories and plans. */
export class Crew<Fact extends string = string, Goal extends string = string> {
  readonly terrain: Terrain;
  readonly sectors: SectorMap;
  readonly seats: readonly Seat[];
  readonly props: readonly number[];
  /** The seats that bots play. */
  readonly bots: readonly Seat[];
  /** A record for each sector that a bot knows. */
  readonly Memory: RecordTable<Fact>;
  /** @internal */ readonly outbox: RecordTable<Fact>;
  /** @internal Each bot's own position, and at `bot * size + entity` what it saw at its last look. */
  readonly Senses: Vectors & { readonly cell: Int32Array; readonly state: Int32Array };
  /** @internal */ readonly size: number;
  /** @internal */ readonly Goal: Goals;
  /** @internal */ readonly goalLabels: readonly string[];
  /** @internal */ readonly Route: Routes;
  /** @internal */ readonly Intent: Commands;
  /** @internal */ readonly paths: PathFinder;
  /** @internal */ readonly clock: { readonly tick: number };
  private readonly goalNames: readonly string[];
  private readonly rota: Rota;
  private readonly teams: readonly number[];
  private readonly travel: Travel;
  /** The bot from whose position `travel` measures. */
  private traveller: number = NONE;

  /** @internal */
  constructor(
    world: World,
    terrain: Terrain,
    sectors: SectorMap,
    { seats, props }: { seats: readonly Seat[]; props: readonly number[] },
    { facts, goals }: CrewOptions<Fact, Goal>,
  ) {
    const size = (this.size = 1 + seats.length + props.length);
    const capacity = Math.min(terrain.sectorNames.length, MOST_RECORDS);
    // A copy, because an arena also lists its items.
    this.terrain = { grid: terrain.grid, sectorOf: terrain.sectorOf, sectorNames: terrain.sectorNames };
    this.sectors = sectors;
    this.seats = seats;
    this.props = props;
    this.bots = seats.filter(({ human }) => !human);
    this.Memory = mindComponent(world, createTable({ facts, minds: size, capacity, seed: world.seed, name: 'rooms' }));
    this.outbox = mindComponent(world, createOutbox(this.Memory, MESSAGE_RECORDS));
    const seen = { cell: new Int32Array(size * size).fill(NONE), state: new Int32Array(size * size) };
    this.Senses = mindComponent(world, { ...createVectors(size), ...seen });
    this.Goal = mindComponent(world, createGoals(size));
    this.Route = mindComponent(world, createRoutes(size));
    this.Intent = mindComponent(world, createCommands(size));
    this.goalNames = ['', ...Object.keys(goals)];
    this.goalLabels = ['', ...Object.values<string>(goals)];
    this.paths = new PathFinder(terrain.grid);
    this.clock = world;
    this.teams = [NONE, ...seats.map(({ team }) => team)];
    this.travel = new Travel(this.terrain, sectors);
    this.rota = createRota(
      Int32Array.from(this.bots, ({ entity }) => entity),
      THINK_TICKS,
    );
  }

  /** The bots whose turn it is to think. Each gets five turns a second, and has just looked round. */
  get due(): Int32Array {
    return dueOn(this.rota, this.clock.tick);
  }

  /** A player's team, 0 or 1. */
  teamOf(player: number): number {
    return this.teams[player];
  }

  /** The cell in which a bot sees a body, itself included, or NONE. */
  seenCell(bot: number, entity: number): number {
    return this.Senses.cell[bot * this.size + entity];
  }

  /** The `Body.state` of a body that the bot sees, or NONE. */
  seenState(bot: number, entity: number): number {
    return this.seenCell(bot, entity) === NONE ? NONE : this.Senses.state[bot * this.size + entity];
  }

  /** Stores what a bot has learned of a sector. It reaches teammates by radio, and later matches. */
  note(bot: number, sector: number, facts: Partial<Record<Fact, number>>, watchedSeconds: number = 0): void {
    for (const fact in facts) this.Memory.draft[this.Memory.column[fact]] = facts[fact] ?? NaN;
    observe(this.Memory, bot, sector, watchedSeconds);
  }

  /** What a bot believes of a sector, if anything. */
  recall(bot: number, sector: number, fact: Fact): number | undefined {
    const record = findRecord(this.Memory, bot, sector);
    const value = record === NONE ? NaN : valueOf(this.Memory, record, this.Memory.column[fact]);
    return Number.isNaN(value) ? undefined : value;
  }

  /** The seconds since a bot's last news of a sector was fresh; Infinity without any. */
  ageOf(bot: number, sector: number): number {
    const record = findRecord(this.Memory, bot, sector);
    return record === NONE ? Infinity : ageOf(this.Memory, record);
  }

  /** A cell from which to look at a sector. It is another after each `note`, so that no corner stays hidden. */
  lookoutIn(bot: number, sector: number): number {
    const record = findRecord(this.Memory, bot, sector);
    const cells = this.sectors.cellsOf[sector];
    if (record === NONE) return this.sectors.centreOf[sector];
    return cells[(mixHash(sector, this.Memory.looks[record]) >>> 0) % cells.length];
  }

  /** The sector in which a bot has reached this goal, or NONE. A goal with no way to it counts as reached. */
  reached(bot: number, goal: Goal): number {
    const isDone = this.goalNames[this.Goal.kind[bot]] === goal && !hasRoute(this.Route, bot);
    return isDone && this.Route.destination[bot] === this.Goal.cell[bot] ? this.Goal.subject[bot] : NONE;
  }

  /** Proposes a walk to a cell. Of a turn's offers the bot takes the best gain times chance for each second of travel. */
  offer(bot: number, goal: Goal, cell: number, gain: number, chance: number = 1): void {
    const subject = this.terrain.sectorOf[cell];
    const kind = this.goalNames.indexOf(goal);
    if (kind <= NO_GOAL) throw new RangeError(`"${goal}" is not one of this mode's goals`);
    // A remembered cell may come from an edited file.
    if (!(subject >= 0)) return;
    if (this.traveller !== bot || this.Goal.optionCount[bot] === 0) {
      this.travel.startFrom(this.Senses, bot);
      this.traveller = bot;
    }
    const travelSeconds = this.travel.cellsTo(cell) / WALKER.cellsPerSecond;
    rankOption(this.Goal, bot, { kind, subject, cell, gain, chance, danger: 0, travelSeconds, waitSeconds: 0 });
  }
}
