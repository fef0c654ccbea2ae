/** A priority queue of whole numbers that allocates only when it outgrows its largest size so far. */
export class MinHeap {
  size: number = 0;
  private items: Int32Array = new Int32Array(64);
  private keys: Float64Array = new Float64Array(64);

  push(item: number, key: number): void {
    if (this.size === this.items.length) this.grow();
    const { items, keys } = this;
    let hole = this.size++;
    while (hole > 0) {
      const parent = (hole - 1) >> 1;
      if (keys[parent] <= key) break;
      items[hole] = items[parent];
      keys[hole] = keys[parent];
      hole = parent;
    }
    items[hole] = item;
    keys[hole] = key;
  }

  /** Removes and returns the item with the smallest key. The heap must not be empty. */
  pop(): number {
    const { items, keys } = this;
    const smallest = items[0];
    const size = --this.size;
    const key = keys[size];
    let hole = 0;
    for (let child = 1; child < size; child = 2 * hole + 1) {
      // No branch, as either child is as likely. The entry past the end is the one being placed, which ends the loop.
      child += +(keys[child + 1] < keys[child]);
      if (keys[child] >= key) break;
      items[hole] = items[child];
      keys[hole] = keys[child];
      hole = child;
    }
    items[hole] = items[size];
    keys[hole] = key;
    return smallest;
  }

  private grow(): void {
    const { items, keys } = this;
    (this.items = new Int32Array(items.length * 2)).set(items);
    (this.keys = new Float64Array(keys.length * 2)).set(keys);
  }
}
