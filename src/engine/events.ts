/**
 * Recent happenings, for whoever draws, sounds or logs them. Each mode numbers its own types. Systems never read
 * the ring, so it is no part of a snapshot.
 */
export interface EventRing {
  /** How many events have ever been emitted. */
  written: number;
  readonly type: Uint8Array;
  readonly actor: Int32Array;
  readonly subject: Int32Array;
  readonly value: Float32Array;
  readonly x: Float32Array;
  readonly y: Float32Array;
}

/** One entry of the event ring. */
export interface GameEvent {
  readonly type: number;
  readonly actor: number;
  readonly subject: number;
  readonly value: number;
  readonly x: number;
  readonly y: number;
}

export function createEventRing(capacity: number): EventRing {
  return {
    written: 0,
    type: new Uint8Array(capacity),
    actor: new Int32Array(capacity),
    subject: new Int32Array(capacity),
    value: new Float32Array(capacity),
    x: new Float32Array(capacity),
    y: new Float32Array(capacity),
  };
}

/** Adds an event, over the oldest if the ring is full. */
export function emit(
  ring: EventRing,
  type: number,
  actor: number,
  subject: number,
  value: number,
  x: number,
  y: number,
): void {
  const slot = ring.written++ % ring.type.length;
  ring.type[slot] = type;
  ring.actor[slot] = actor;
  ring.subject[slot] = subject;
  ring.value[slot] = value;
  ring.x[slot] = x;
  ring.y[slot] = y;
}

/** Copies an event out of the ring, so that it can be kept after its slot is reused. */
export function eventAt({ type, actor, subject, value, x, y }: EventRing, slot: number): GameEvent {
  return { type: type[slot], actor: actor[slot], subject: subject[slot], value: value[slot], x: x[slot], y: y[slot] };
}

/**
 * Follows the ring from now on. Each call of the result visits the slots of the events emitted since the last call;
 * a reader that falls a whole ring behind misses the oldest.
 */
export function followEvents(ring: EventRing): (visit: (slot: number) => void) => void {
  let cursor = ring.written;
  return (visit) => {
    const capacity = ring.type.length;
    for (cursor = Math.max(cursor, ring.written - capacity); cursor < ring.written; cursor++) visit(cursor % capacity);
  };
}
