import { checkName, checkOptions, isNumber, refuse, refuseNumber, show } from './checks.ts';
import type { GrowingTable } from './growing-table.ts';
import {
  accumulates,
  ageOf,
  confidenceOf,
  confidenceAtAge,
  endOf,
  findRecord,
  NONE,
  TOLD,
  valueOf,
} from './records.ts';
import { scoreTrip } from './scoring.ts';

/** A number for some of a game's facts. */
export type Values<Fact extends string> = { readonly [Name in Fact]?: number | undefined };

/** What a mind is to choose a place by. */
export interface Query<Fact extends string> {
  /** What one unit of each fact is worth. A negative weight is something to avoid. */
  want: Values<Fact>;
  /** The seconds that it takes to get to a place, or Infinity if there is no way. Without it, every place is at hand. */
  cost?: ((place: string) => number) | undefined;
  /** The places to weigh, remembered or not. Without it, all that the mind remembers. */
  among?: Iterable<string> | undefined;
  /** What is taken for a fact never seen, and what a fading one drifts toward; 0 where left out. Hope makes explorers. */
  assume?: Values<Fact> | undefined;
}

/** The place that a mind would go to, and its reason. */
export interface Choice {
  /** Undefined when there was nothing to choose from. */
  place: string | undefined;
  /** Worth a second of travel. Below zero, even the best place is expected to do more harm than good. */
  score: number;
  /** A sentence for a person: the beliefs behind the score, and where they came from. */
  why: string;
}

const OPTIONS = ['want', 'cost', 'among', 'assume'];

/** Two decimals, or two digits of something smaller. */
function round(value: number): number {
  return Math.abs(value) >= 0.1 ? Math.round(value * 100) / 100 : Number(value.toPrecision(2));
}

/** One mind's weighing of places for one query. */
export class Weighing {
  readonly #store: GrowingTable;
  readonly #want: number[];
  readonly #assumed: number[];
  readonly #places: string[] = [];
  readonly #records: number[] = [];
  readonly #seconds: number[];
  readonly #scores: number[];

  constructor(store: GrowingTable, mind: number, query: Query<string>) {
    checkOptions('choose', query, OPTIONS);
    const { want, cost, among, assume = {} } = query;
    const places = this.#places;
    const records = this.#records;
    this.#store = store;
    this.#want = store.readFacts('choose: want', want, 0).slice();
    this.#assumed = store.readFacts('choose: assume', assume, 0).slice();
    if (cost !== undefined && typeof cost !== 'function') refuse('choose: cost', 'a function', cost);
    if (among === undefined) {
      const { table } = store;
      for (let record = mind * table.capacity, end = endOf(table, mind); record < end; record++) {
        places.push(store.places.nameOf(table.place[record]));
      }
    } else {
      if (typeof among !== 'object' || !among?.[Symbol.iterator]) refuse('choose: among', 'a list of places', among);
      for (const place of among) {
        checkName('choose: a place in among', place);
        places.push(place);
      }
    }
    // The caller's code may change the minds, so all of it runs before any record is looked up.
    this.#seconds = places.map((place) => {
      const seconds = cost ? cost(place) : 0;
      return isNumber(seconds, 0, Infinity)
        ? seconds
        : refuseNumber(`choose: the cost of ${show(place)}`, seconds, 0, Infinity);
    });
    for (const place of places) records.push(findRecord(store.table, mind, store.places.indexOf(place)));
    this.#scores = records.map((record, option) => this.#score(record, this.#seconds[option]));
  }

  best(): Choice {
    let best = NONE;
    for (let option = 0; option < this.#places.length; option++) {
      if (this.#seconds[option] < Infinity && (best === NONE || this.#compare(option, best) < 0)) best = option;
    }
    if (best !== NONE) return this.#describe(best);
    return {
      place: undefined,
      score: 0,
      why: this.#places.length > 0 ? 'No place can be reached.' : 'There is no place to choose from.',
    };
  }

  all(): (Choice & { place: string })[] {
    return [...this.#places.keys()]
      .filter((option) => this.#seconds[option] < Infinity)
      .sort((a, b) => this.#compare(a, b))
      .map((option) => this.#describe(option));
  }

  #compare(a: number, b: number): number {
    return this.#scores[b] - this.#scores[a] || this.#seconds[a] - this.#seconds[b];
  }

  /** How sure the mind is of one fact: an amount that later looks missed is older than its record. */
  #confidence(record: number, column: number): number {
    const { table } = this.#store;
    if (accumulates(table.kinds[column])) return confidenceOf(table, record);
    return confidenceAtAge(table, record, table.now - table.basis[record * table.kinds.length + column]);
  }

  #score(record: number, seconds: number): number {
    const want = this.#want;
    const assumed = this.#assumed;
    let worth = 0;
    for (let column = 0; column < want.length; column++) {
      const value = record === NONE || want[column] === 0 ? NaN : valueOf(this.#store.table, record, column);
      const surprise = Number.isNaN(value) ? 0 : (value - assumed[column]) * this.#confidence(record, column);
      worth += want[column] * (assumed[column] + surprise);
    }
    // Spreading a loss over a longer trip must not make a bad place look better for being far away.
    return scoreTrip(worth, 1, 0, worth > 0 ? seconds : 0);
  }

  #describe(option: number): Choice & { place: string } {
    const { table, factNames, mindNames } = this.#store;
    const place = this.#places[option];
    const record = this.#records[option];
    const seconds = this.#seconds[option];
    const score = this.#scores[option];
    let beliefs = '';
    for (let column = 0; column < factNames.length; column++) {
      if (this.#want[column] === 0) continue;
      const value = record === NONE ? NaN : valueOf(table, record, column);
      const unit = table.kinds[column] === 'rate' ? '/s' : '';
      const amount = Number.isNaN(value) ? `assumed ${round(this.#assumed[column])}` : round(value);
      beliefs += `${beliefs && ', '}${factNames[column]} ${amount}${unit}`;
    }
    let origin = 'never seen';
    if (record !== NONE) {
      const teller = table.source[record] === TOLD ? `told by ${mindNames[table.teller[record]] ?? 'another'}, ` : '';
      origin = `${teller}seen ${Math.round(ageOf(table, record))} s ago, ${Math.round(100 * confidenceOf(table, record))}% sure`;
    }
    const trip = seconds > 0 ? `, ${round(seconds)} s away` : '';
    return {
      place,
      score,
      why: `${place}: ${beliefs || 'nothing wanted'} (${origin})${trip}, scores ${round(score)}.`,
    };
  }
}
