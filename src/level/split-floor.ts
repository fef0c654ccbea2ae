import { findDoorways } from './doorways.ts';
import type { Grid } from './grid.ts';
import { findPatches, rootOf, spanOf, type Patches } from './patches.ts';

// The floor is cut at its doors into rooms, and large rooms into blocks. Scraps then join a neighbour.

/** No sector is put together wider or taller than this, so that a bot can look it over. */
const LONGEST_SIDE = 32;
const BLOCK_SIDE = 16;
/** A room of any shape stays whole up to this many cells. */
export const LARGEST_ROOM = 320;
/** How much of its box a room must fill to pass for built: a very large one, and a very small one. */
const HALL_FULLNESS = 0.8;
const CLOSET_FULLNESS = 0.55;
/** Smaller things are scraps. */
const SMALLEST_CLOSET = 6;
const SMALLEST_ODD_ROOM = 20;
const SMALLEST_BLOCK = 80;
/** Each round at least halves the scraps that can join anything. */
const JOINING_ROUNDS = 7;

/** For each room, the size below which a piece of it is a scrap. Only rooms that get cut have `SMALLEST_BLOCK`. */
function judgeRooms({ count, size, left, top, right, bottom }: Patches): Uint8Array {
  const floor = size.reduce((sum, cells) => sum + cells, 0);
  return new Uint8Array(count).map((_, room) => {
    const across = right[room] - left[room];
    const down = bottom[room] - top[room];
    const fullness = size[room] / (across * down);
    // A hall that is most of the map is cut all the same, or there would be nowhere else to remember.
    const isWhole = size[room] <= LARGEST_ROOM || (fullness >= HALL_FULLNESS && size[room] * 2 <= floor);
    if (!isWhole || Math.max(across, down) > LONGEST_SIDE) return SMALLEST_BLOCK;
    return Math.min(across, down) >= 2 && fullness >= CLOSET_FULLNESS ? SMALLEST_CLOSET : SMALLEST_ODD_ROOM;
  });
}

function blockAlong(position: number, start: number, end: number): number {
  return (((position - start) * Math.ceil((end - start) / BLOCK_SIDE)) / (end - start)) | 0;
}

interface Pieces extends Patches {
  /** The size below which each is a scrap. */
  readonly least: Uint8Array;
  readonly isDoor: Uint8Array;
}

function cutPieces(grid: Grid, sectorOf: Int32Array): Pieces {
  const { width, height, open } = grid;
  const doors = findDoorways(grid);
  const keys = new Int32Array(open.length);
  for (let cell = 0; cell < keys.length; cell++) keys[cell] = open[cell] === 1 && sectorOf[cell] < 0 ? doors[cell] : -1;
  const rooms = findPatches(grid, keys);
  const leastIn = judgeRooms(rooms);
  for (let y = 0, cell = 0; y < height; y++) {
    for (let x = 0; x < width; x++, cell++) {
      const room = rooms.patchOf[cell];
      if (room < 0 || leastIn[room] !== SMALLEST_BLOCK) continue;
      // Like a chessboard: blocks that share a side differ in this bit.
      const block =
        blockAlong(x, rooms.left[room], rooms.right[room]) + blockAlong(y, rooms.top[room], rooms.bottom[room]);
      keys[cell] |= (block & 1) << 1;
    }
  }
  const pieces = findPatches(grid, keys);
  const [least, isDoor] = [new Uint8Array(pieces.count), new Uint8Array(pieces.count)];
  for (let cell = 0; cell < keys.length; cell++) {
    const piece = pieces.patchOf[cell];
    if (piece < 0) continue;
    isDoor[piece] = doors[cell];
    least[piece] = doors[cell] === 1 ? SMALLEST_BLOCK : leastIn[rooms.patchOf[cell]];
  }
  return { ...pieces, least, isDoor };
}

/** Pairs of pieces that touch, where at least one is a scrap. */
function listContacts({ width }: Grid, { patchOf, size, least }: Pieces): Int32Array {
  const pairs = new Int32Array(patchOf.length * 4);
  let length = 0;
  const touch = (one: number, other: number): void => {
    if (other < 0 || one === other || (size[one] >= least[one] && size[other] >= least[other])) return;
    pairs[length++] = one;
    pairs[length++] = other;
  };
  for (let cell = 0; cell < patchOf.length; cell++) {
    if (patchOf[cell] < 0) continue;
    if (cell % width > 0) touch(patchOf[cell], patchOf[cell - 1]);
    if (cell >= width) touch(patchOf[cell], patchOf[cell - width]);
  }
  return pairs.subarray(0, length);
}

/** Joins each scrap to the neighbour with which it is most compact. Returns the sets, whose roots hold the sums. */
function joinScraps(pieces: Pieces, contacts: Int32Array): Int32Array {
  const { count, size, least, isDoor, left, top, right, bottom } = pieces;
  const parents = new Int32Array(count).map((_, piece) => piece);
  const [partners, costs] = [new Int32Array(count), new Uint8Array(count)];
  const NO_PARTNER = 255;
  const costOf = (scrap: number, other: number): number => {
    const across = spanOf(left, right, scrap, other);
    const down = spanOf(top, bottom, scrap, other);
    if (scrap === other || size[scrap] >= least[scrap] || Math.max(across, down) > LONGEST_SIDE) return NO_PARTNER;
    // The rest of a scrap's own room comes before whatever lies through a door.
    return across + down + isDoor[other] * 2 * LONGEST_SIDE;
  };
  const offer = (scrap: number, other: number): void => {
    const cost = costOf(scrap, other);
    if (cost >= costs[scrap]) return;
    costs[scrap] = cost;
    partners[scrap] = other;
  };
  for (let round = 0, length = contacts.length; round < JOINING_ROUNDS && length > 0; round++) {
    costs.fill(NO_PARTNER);
    let kept = 0;
    for (let at = 0; at < length; at += 2) {
      const one = rootOf(parents, contacts[at]);
      const other = rootOf(parents, contacts[at + 1]);
      if (one === other || (size[one] >= least[one] && size[other] >= least[other])) continue;
      contacts[kept++] = one;
      contacts[kept++] = other;
      offer(one, other);
      offer(other, one);
    }
    length = kept;
    for (let scrap = 0; scrap < count; scrap++) {
      if (costs[scrap] === NO_PARTNER) continue;
      const root = rootOf(parents, partners[scrap]);
      if (costOf(scrap, root) === NO_PARTNER) continue;
      parents[scrap] = root;
      size[root] += size[scrap];
      least[root] = Math.min(least[root], least[scrap]);
      isDoor[root] &= isDoor[scrap];
      left[root] = Math.min(left[root], left[scrap]);
      top[root] = Math.min(top[root], top[scrap]);
      right[root] = Math.max(right[root], right[scrap]);
      bottom[root] = Math.max(bottom[root], bottom[scrap]);
    }
  }
  return parents;
}

/**
 * Gives the floor that has no sector new ones, numbered from `sectors`, and returns the number there then are.
 * The smallest scraps that found no neighbour stay at -1.
 */
export function splitFloor(grid: Grid, sectorOf: Int32Array, sectors: number): number {
  const pieces = cutPieces(grid, sectorOf);
  const parents = joinScraps(pieces, listContacts(grid, pieces));
  const numbers = new Int32Array(pieces.count).fill(-1);
  let count = sectors;
  for (let cell = 0; cell < sectorOf.length; cell++) {
    if (pieces.patchOf[cell] < 0) continue;
    const root = rootOf(parents, pieces.patchOf[cell]);
    if (pieces.size[root] < Math.min(pieces.least[root], SMALLEST_ODD_ROOM)) continue;
    if (numbers[root] < 0) numbers[root] = count++;
    sectorOf[cell] = numbers[root];
  }
  return count;
}
