import { TICKS_PER_SECOND } from '../engine/world.ts';

/** A longer gap between frames is a stall or a hidden tab. The game waits it out rather than leaping ahead. */
export const LONGEST_FRAME_SECONDS = 0.25;

/** Turns frames of any length into ticks of one length. */
export class TickClock {
  /** How far the present lies between the last tick and the next, from 0 to 1. */
  blend: number = 0;

  /** The number of ticks that fall due in a frame of `seconds`. */
  advance(seconds: number, speed: number = 1): number {
    const due = this.blend + Math.min(seconds, LONGEST_FRAME_SECONDS) * speed * TICKS_PER_SECOND;
    this.blend = due % 1;
    return Math.floor(due);
  }

  /**
   * Plays a frame's ticks, until `playTick` gives false. Those left after `budgetMs` are dropped, so that on a machine
   * too slow for the match it slows down and the page still answers.
   */
  play(seconds: number, speed: number, budgetMs: number, playTick: () => boolean): void {
    const deadline = performance.now() + budgetMs;
    for (let due = this.advance(seconds, speed); due > 0; due--) {
      if (!playTick() || performance.now() > deadline) return;
    }
  }
}
