import { signal, type Signal } from '@preact/signals';
import type { Arena } from '../../level/arena.ts';
import type { Sheet } from '../paint/sheet.ts';
import type { SpawnVerdict } from './fairness.ts';

export const SIMULATED_MATCHES = 24;

/** What the worker sends after each match. */
export interface Report {
  readonly matches: number;
  /** From 0 to 1, by cell. */
  readonly heat: { readonly kills: Float32Array; readonly traffic: Float32Array };
  readonly spawns: readonly SpawnVerdict[];
}

export interface Findings extends Report {
  /** The arena as it was simulated. */
  readonly sheet: Sheet;
}

/** Runs bot matches in a worker. The findings grow with each match. */
export class Simulation {
  readonly findings: Signal<Findings | undefined> = signal();
  readonly isRunning: Signal<boolean> = signal(false);
  readonly layer: Signal<keyof Report['heat']> = signal('kills');
  private worker: Worker | undefined;

  start(arena: Arena, sheet: Sheet, warn: (message: string) => void): void {
    this.clear();
    this.isRunning.value = true;
    this.worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    this.worker.addEventListener('message', ({ data: report }: MessageEvent<Report>) => {
      this.findings.value = { ...report, sheet };
      if (report.matches === SIMULATED_MATCHES) this.stop();
    });
    this.worker.addEventListener('error', ({ message }) => {
      warn(`The simulation stopped: ${message || 'its code could not be loaded'}.`);
      this.stop();
    });
    this.worker.postMessage({ arena, matches: SIMULATED_MATCHES });
  }

  stop(): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.isRunning.value = false;
  }

  clear(): void {
    this.stop();
    this.findings.value = undefined;
  }
}
