import { FOLLOW_AIM, FULL_AIM } from '../engine/balls/paddle.ts';
import { FULL_MOVE, idleCommand, type Command } from '../engine/commands.ts';
import { clamp } from '../math/scalar.ts';
import type { Controls } from './controls.ts';

/** A held key reaches full speed after this many ticks, so that a tap makes a small correction. */
const RUN_UP_TICKS = 5;

type Pointer = NonNullable<Controls['pointer']>;

/** Steers a paddle by keys or by the mouse, whichever was used last. */
export class PaddleControl {
  private readonly controls: Controls;
  private readonly axis: 'moveX' | 'moveY';
  private readonly shareOfTrack: ((pointer: Pointer) => number) | undefined;
  private lastPointer: Pointer | undefined;
  private usesMouse: boolean = false;
  private heldTicks: number = 0;

  /** `shareOfTrack` says how far along the paddle's track a pointer is. Without it, the mouse is ignored. */
  constructor(controls: Controls, axis: 'moveX' | 'moveY', shareOfTrack?: (pointer: Pointer) => number) {
    this.controls = controls;
    this.axis = axis;
    this.shareOfTrack = shareOfTrack;
    this.lastPointer = controls.pointer;
  }

  /** Call once a tick, with the way that the keys point: -1, 0 or 1. */
  read(keys: number): Command {
    const { pointer } = this.controls;
    this.usesMouse = keys === 0 && (this.usesMouse || pointer !== this.lastPointer);
    this.lastPointer = pointer;
    this.heldTicks = keys === Math.sign(this.heldTicks) ? this.heldTicks + keys : keys;
    if (this.usesMouse && pointer && this.shareOfTrack) {
      const aim = Math.round(clamp(this.shareOfTrack(pointer), 0, 1) * FULL_AIM);
      return { ...idleCommand(), aim, buttons: FOLLOW_AIM };
    }
    return { ...idleCommand(), [this.axis]: Math.round(clamp(this.heldTicks / RUN_UP_TICKS, -1, 1) * FULL_MOVE) };
  }
}
