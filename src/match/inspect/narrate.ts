import type { Seat } from '../../engine/mode.ts';
import { NOBODY, SECONDS_PER_TICK, TICKS_PER_SECOND } from '../../engine/world.ts';
import { formatMinutes } from '../../math/wording.ts';
import { isChange, type Change, type Happening } from './journal.ts';
import { describePlace, describeValues, type ProbedStore } from './probe.ts';

/** "3:07" */
export function formatClock(tick: number): string {
  return formatMinutes(Math.floor(tick / TICKS_PER_SECOND));
}

/** Puts a journal's happenings into words. */
export class Narrator {
  readonly stores: readonly ProbedStore[];
  private readonly names: Map<number, string>;

  constructor(seats: readonly Seat[], stores: readonly ProbedStore[] = []) {
    this.stores = stores;
    this.names = new Map(seats.map(({ entity, name }) => [entity, name]));
  }

  /** Empty for nobody. */
  nameOf(entity: number): string {
    return this.names.get(entity) ?? '';
  }

  /** What a change is about, such as "Armoury". */
  topicOf({ store, place }: Change): string {
    return describePlace(this.stores[store], place);
  }

  /** The sectors in whose history a change belongs: a misplaced record belongs in two. */
  sectorsOf({ store, place, values, versus }: Change): (number | undefined)[] {
    const probed = this.stores[store];
    return [probed.sectorOf?.(place, values), versus && probed.sectorOf?.(versus.place, versus.values)];
  }

  tell(happening: Happening): string {
    if (!isChange(happening)) return happening.text;
    const { kind, place, values, versus } = happening;
    const store = this.stores[happening.store];
    const says = `${this.topicOf(happening)}: ${describeValues(store, values)}`;
    if (kind === 'recalled') return `${says} (from an earlier match)`;
    if (kind === 'contradicted') {
      const age = Math.round(happening.seenAt - versus!.seenAt);
      return `${says} (its record from ${age} s before said: ${describeValues(store, versus!.values)})`;
    }
    const source = this.sourceOf(happening);
    if (!versus) return source === '' ? says : `${says} (${source})`;
    const truth = versus.place === place ? describeValues(store, versus.values) : describePlace(store, versus.place);
    return `${says} (in truth: ${truth}${source && `; ${source}`})`;
  }

  private sourceOf({ other, witness, tick, seenAt }: Change): string {
    if (other === NOBODY) return '';
    const told = `told by ${this.nameOf(other)}`;
    if (this.nameOf(witness) === '' || witness === other) return told;
    return `${told}; ${this.nameOf(witness)} noticed it ${Math.round(tick * SECONDS_PER_TICK - seenAt)} s before`;
  }
}
