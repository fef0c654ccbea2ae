import { signal, type ReadonlySignal, type Signal } from '@preact/signals';

export type Screen = 'init' | 'menu' | 'starting' | 'running' | 'results' | 'exit' | 'tool';

/** Every way out of a match leads through `exit`, which releases what the match held. */
const NEXT: Record<Screen, readonly Screen[]> = {
  init: ['menu', 'starting', 'tool'],
  menu: ['starting', 'tool'],
  tool: ['menu', 'starting'],
  starting: ['running', 'exit'],
  running: ['results', 'exit'],
  results: ['exit'],
  exit: ['menu', 'starting', 'tool'],
};

export class Screens {
  private readonly state: Signal<Screen> = signal('init');
  readonly current: ReadonlySignal<Screen> = this.state;

  allows(next: Screen): boolean {
    return NEXT[this.state.value].includes(next);
  }

  go(next: Screen): void {
    if (!this.allows(next)) throw new Error(`There is no way from the ${this.state.value} screen to ${next}`);
    this.state.value = next;
  }
}
