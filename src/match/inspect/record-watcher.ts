import { NOBODY, TICKS_PER_SECOND, type World } from '../../engine/world.ts';
import { HEARD, NONE, recordsOf, TOLD, type RecordChange } from '../../memory/records.ts';
import type { Change, ChangeKind, Journal } from './journal.ts';
import { contradicts, isNews, valuesOf, type ProbedStore, type Values } from './probe.ts';

/** A look or a rumour that only confirms a record gets a line of history no more often than this. */
const CONFIRM_TICKS = 20 * TICKS_PER_SECOND;

/** A change since a look this recent was watched happening, and proves no belief wrong. */
const WATCHED_TICKS = 6 * TICKS_PER_SECOND;

interface Latest {
  readonly change: Change;
  /** The last true look, whether or not it was written down. */
  lookedTick: number;
}

/** Writes the changes to one store's records into a journal. */
export class RecordWatcher {
  /** Set while an edit is being made. */
  isByHand: boolean = false;
  private readonly store: ProbedStore;
  private readonly index: number;
  private readonly world: World;
  private readonly journal: Journal;
  /** By mind and place. */
  private readonly latest: Map<number, Latest>[] = [];

  constructor(store: ProbedStore, index: number, world: World, bots: readonly number[], journal: Journal) {
    this.store = store;
    this.index = index;
    this.world = world;
    this.journal = journal;
    for (const bot of bots) for (const record of recordsOf(store.table, bot)) this.write('recalled', bot, record);
    store.table.listener = this.listen;
  }

  private readonly listen = (
    change: RecordChange,
    mind: number,
    record: number,
    truePlace: number,
    trueValues: Float64Array,
    teller: number,
  ): void => {
    const { store } = this;
    const place = store.table.place[record];
    if (change === 'forgotten') {
      this.write(this.isByHand ? 'wiped' : 'forgotten', mind, record);
      this.latest[mind].delete(place);
      return;
    }
    if (this.isByHand) return this.write('planted', mind, record);
    const values = valuesOf(store, record);
    if (change === 'misremembered') {
      const meant = Array.from(trueValues, (value, fact) =>
        Number.isNaN(value) || store.table.kinds[fact] !== 'amount' ? values[fact] : value,
      );
      return this.write('misremembered', mind, record, teller, {
        place: truePlace,
        values: meant,
        seenAt: store.table.seenAt[record],
      });
    }
    const latest = this.latest[mind]?.get(place);
    if (latest) {
      const before = latest.change;
      const isFreshLook = teller === NONE && this.world.tick - latest.lookedTick > WATCHED_TICKS;
      if (teller === NONE) latest.lookedTick = this.world.tick;
      if (isFreshLook && contradicts(store, before.values, values, store.table.now - before.seenAt)) {
        return this.write('contradicted', mind, record, teller, before);
      }
      if (!this.addsTo(before, values)) return;
    }
    const isHeard = store.table.source[record] === HEARD;
    this.write(teller !== NONE ? 'told' : isHeard ? 'heard' : 'seen', mind, record, teller);
  };

  private addsTo(before: Change, values: Values): boolean {
    if (before.kind === 'misremembered') return true;
    return this.world.tick - before.tick >= CONFIRM_TICKS || isNews(this.store, before.values, values);
  }

  private write(kind: ChangeKind, bot: number, record: number, teller: number = NONE, versus?: Change['versus']): void {
    const { table } = this.store;
    const change: Change = {
      kind,
      tick: this.world.tick,
      bot,
      other: teller === NONE ? NOBODY : teller,
      witness: table.source[record] === TOLD ? table.witness[record] : NOBODY,
      store: this.index,
      place: table.place[record],
      seenAt: table.seenAt[record],
      values: Array.from(valuesOf(this.store, record)),
      // A copy, or each contradiction would keep the whole history before it alive.
      versus: versus && { place: versus.place, values: versus.values, seenAt: versus.seenAt },
    };
    const lookedTick = kind === 'seen' || kind === 'contradicted' ? change.tick : -Infinity;
    (this.latest[bot] ??= new Map()).set(change.place, { change, lookedTick });
    this.journal.add(change);
  }
}
