import { endOf, NONE, type RecordTable } from './records.ts';
import type { Naming } from './saving.ts';

const FIRST_SWEEP = 1024;

/** Numbers places as they come up, and reuses the numbers of those that every mind has forgotten. */
export class PlaceNames implements Naming {
  readonly #indices: Map<string, number> = new Map();
  readonly #names: string[] = [];
  readonly #free: number[] = [];
  #sweepAt: number = FIRST_SWEEP;

  nameOf(index: number): string {
    return this.#names[index];
  }

  indexOf(name: string): number {
    return this.#indices.get(name) ?? NONE;
  }

  /** A place's number. A new one holds until the next call, and from then on while a record in `table` uses it. */
  intern(name: string, table: RecordTable): number {
    const known = this.#indices.get(name);
    if (known !== undefined) return known;
    if (this.#indices.size >= this.#sweepAt) this.#sweep(table);
    const index = this.#free.pop() ?? this.#names.length;
    this.#names[index] = name;
    this.#indices.set(name, index);
    return index;
  }

  #sweep(table: RecordTable): void {
    const used = new Uint8Array(this.#names.length);
    let work = table.count.length;
    for (let mind = 0; mind < table.count.length; mind++) {
      for (let record = mind * table.capacity; record < endOf(table, mind); record++) used[table.place[record]] = 1;
      work += table.count[mind];
    }
    for (const [name, index] of this.#indices) {
      if (used[index] === 1) continue;
      this.#indices.delete(name);
      this.#free.push(index);
    }
    // Waiting for as many new places as this sweep took steps keeps the cost of each constant.
    this.#sweepAt = this.#indices.size + Math.max(FIRST_SWEEP, work);
  }
}
