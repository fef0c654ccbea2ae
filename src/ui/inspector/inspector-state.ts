import { signal, type Signal } from '@preact/signals';
import { NOBODY } from '../../engine/world.ts';
import type { Probe } from '../../match/inspect/probe.ts';
import type { AnyGame } from '../../match/match.ts';
import type { Inspection } from '../../render/inspection.ts';
import type { GameView, MindFocus, MindsView } from '../../render/mode-view.ts';
import type { Playing, Shell } from '../shell.ts';
import { Rewind } from './rewind.ts';

type Selection = MindFocus & Required<Pick<MindFocus, 'layer' | 'scope'>>;

/** What the inspector's parts share during one match. */
export class InspectorState {
  readonly shell: Shell;
  readonly playing: Playing;
  /** Absent where the ticks come from elsewhere. */
  readonly rewind: Rewind | undefined;
  readonly inspection: Inspection | undefined;
  readonly selection: Signal<Selection>;
  readonly tab: Signal<string> = signal('');
  /** The fighter of whom the bots' knowledge is asked. */
  readonly about: Signal<number>;
  private readonly mindsByView: WeakMap<GameView, MindsView | undefined> = new WeakMap();

  constructor(shell: Shell, playing: Playing, inspection: Inspection | undefined) {
    this.shell = shell;
    this.playing = playing;
    this.rewind = playing.deck && new Rewind(playing, playing.deck, this.probe);
    this.inspection = inspection;
    const { seats } = playing.match.game;
    const bot = this.minds?.bots[0].entity ?? NOBODY;
    const fact = Object.keys(this.minds?.facts ?? {}).at(0) ?? '';
    this.selection = signal<Selection>({ bot, fact, layer: 'belief', scope: 'bot', place: undefined });
    this.about = signal((seats.find(({ human }) => human) ?? seats[0]).entity);
  }

  /** Those of the view now on the stage. Absent where no bot has anything to show. */
  get minds(): MindsView | undefined {
    const { view } = this.playing;
    if (!this.mindsByView.has(view)) this.mindsByView.set(view, this.inspection?.minds?.(view) ?? view.minds);
    const minds = this.mindsByView.get(view);
    return minds?.bots.length ? minds : undefined;
  }

  /** What the floor shows. Asking about a fighter sets the choice of fact, layer and view aside. */
  get focus(): MindFocus {
    const { bot, fact } = this.selection.value;
    if (this.tab.value === 'about') return { bot, fact, about: this.about.value };
    return { ...this.selection.value, shares: this.rewind?.shares };
  }

  get tick(): number {
    return this.playing.match.tick;
  }

  readonly probe = (game: AnyGame): Probe => this.inspection?.probe(game) ?? {};

  select(change: Partial<Selection>): void {
    const next = { ...this.selection.value, ...change };
    this.selection.value = this.minds?.depth?.hasTruth(next.fact) ? next : { ...next, layer: 'belief' };
  }
}

export interface InspectorProps {
  state: InspectorState;
}

/** For the parts that need the match's past. */
export interface RecordedState extends InspectorState {
  readonly rewind: Rewind;
}

export interface RecordedProps {
  state: RecordedState;
}

export function isRecorded(state: InspectorState): state is RecordedState {
  return state.rewind !== undefined;
}
