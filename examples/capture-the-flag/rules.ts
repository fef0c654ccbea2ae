import { announce, createStreams, gapBetween, InputError, NOBODY, placeAt, randomIndex } from 'grudge-arena';
import { rulesComponent, WALKER, type Floor, type Grid, type Spot } from 'grudge-arena';

export const [TAGGED, GRABBED, CAPTURED] = [0, 1, 2];
const REACH_CELLS = 0.9;
const CARRYING_PACE = 0.8;

/** `props[team]` is a team's flag, and a flag's `Body.state` is its carrier. */
export interface Rules extends Floor {
  /** By team: the three places where its flag may stand. No bot is told them. */
  readonly hideouts: Spot[][];
  readonly Flag: { hideout: Uint8Array; random: Int32Array };
}

/** The team to which this side of the arena belongs. */
export const halfAt = (grid: Grid, x: number): number => (Math.floor(x) < grid.width / 2 ? 0 : 1);

export function setUp(floor: Floor): Rules {
  const { world, arena } = floor;
  const depth = ({ x }: Spot): number => Math.abs(x - arena.grid.width / 2);
  const deepestFirst = arena.items.toSorted((a, b) => depth(b) - depth(a));
  const hideouts = [0, 1].map((team) => deepestFirst.filter(({ x }) => halfAt(arena.grid, x) === team).slice(0, 3));
  if (hideouts.some(({ length }) => length === 0)) throw new InputError(`${arena.title} needs an item in each half`);
  const Flag = rulesComponent(world, { hideout: new Uint8Array(2), random: createStreams(world, 'hideouts', 2) });
  const rules = { ...floor, hideouts, Flag };
  for (const team of [0, 1]) hideFlag(rules, team);
  for (const { entity, team } of floor.seats) sendHome(rules, entity, team);
  return rules;
}

function sendHome(rules: Rules, player: number, team: number): void {
  const homes = rules.arena.spawns.filter(({ x }) => halfAt(rules.arena.grid, x) === team);
  placeAt(rules, player, homes[player % homes.length] ?? rules.hideouts[team][0]);
}

function returnFlag(rules: Rules, team: number): void {
  const flag = rules.props[team];
  rules.Body.pace[rules.Body.state[flag]] = WALKER.cellsPerSecond;
  rules.Body.state[flag] = NOBODY;
  placeAt(rules, flag, rules.hideouts[team][rules.Flag.hideout[team]]);
}

function hideFlag(rules: Rules, team: number): void {
  rules.Flag.hideout[team] = randomIndex(rules.Flag.random, team, rules.hideouts[team].length);
  returnFlag(rules, team);
}

/** An intruder whom a defender touches goes home, and so does the flag that it carried. */
export function tag(rules: Rules): void {
  const { arena, seats, props, Position, Body } = rules;
  for (const { entity: intruder, team } of seats) {
    if (halfAt(arena.grid, Position.x[intruder]) === team) continue;
    const defender = seats.find((seat) => seat.team !== team && gapBetween(rules, seat.entity, intruder) < REACH_CELLS);
    if (!defender) continue;
    announce(rules, TAGGED, defender.entity, intruder);
    if (Body.state[props[defender.team]] === intruder) returnFlag(rules, defender.team);
    sendHome(rules, intruder, team);
  }
}

export function grab(rules: Rules): void {
  for (const { entity, team } of rules.seats) {
    const flag = rules.props[1 - team];
    if (rules.Body.state[flag] !== NOBODY || gapBetween(rules, entity, flag) >= REACH_CELLS) continue;
    rules.Body.state[flag] = entity;
    rules.Body.pace[entity] *= CARRYING_PACE;
    announce(rules, GRABBED, entity);
  }
}

/** A flag goes with its carrier. Over the line it scores, and is hidden anew. */
export function carry(rules: Rules): void {
  const { arena, props, Position, Body, score } = rules;
  props.forEach((flag, team) => {
    const carrier = Body.state[flag];
    if (carrier === NOBODY) return;
    Position.x[flag] = Position.x[carrier];
    Position.y[flag] = Position.y[carrier];
    if (halfAt(arena.grid, Position.x[flag]) === team) return;
    score[1 - team]++;
    announce(rules, CAPTURED, carrier);
    hideFlag(rules, team);
  });
}
