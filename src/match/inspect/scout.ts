import { followEvents } from '../../engine/events.ts';
import { NOBODY, TICKS_PER_SECOND } from '../../engine/world.ts';
import { Match, type AnyGame } from '../match.ts';
import { Playhead } from '../playhead.ts';
import type { Edit, Timeline } from '../timeline.ts';
import { Journal } from './journal.ts';
import type { Probe } from './probe.ts';
import { RecordWatcher } from './record-watcher.ts';

const SAMPLE_TICKS = 2 * TICKS_PER_SECOND;

/**
 * Plays a timeline through once, in a match of its own, and keeps a journal of it. So the real match needs no
 * listeners, and a replay gets its keyframes and its check on the way.
 */
export class Scout {
  readonly journal: Journal;
  readonly probe: Probe;
  private readonly match: Match;
  private readonly bots: readonly number[];
  private readonly goals: (number | undefined)[] = [];
  private readonly watchers: readonly RecordWatcher[];
  private readonly readEvents: (visit: (slot: number) => void) => void;
  private readonly playhead: Playhead;

  constructor(timeline: Timeline, probe: (game: AnyGame) => Probe = () => ({})) {
    this.match = new Match(timeline.mode, timeline.setup);
    const { game } = this.match;
    this.bots = game.seats.filter(({ human }) => !human).map(({ entity }) => entity);
    this.probe = probe(game);
    this.journal = new Journal(this.bots);
    this.watchers = (this.probe.stores ?? []).map(
      (store, index) => new RecordWatcher(store, index, game.world, this.bots, this.journal),
    );
    this.readEvents = followEvents(game.world.events);
    this.playhead = new Playhead(timeline, this.match, this.noteEdit);
    this.sample();
  }

  /** The journal is complete up to this tick. */
  get tick(): number {
    return this.match.tick;
  }

  get isUpToDate(): boolean {
    return this.playhead.isAtEnd;
  }

  /** Plays on by at most this many ticks. */
  advance(ticks: number): void {
    for (let left = ticks; left > 0 && !this.isUpToDate; left--) {
      for (const watcher of this.watchers) watcher.isByHand = false;
      this.playhead.step();
      this.readEvents(this.noteEvent);
      this.noteDecisions();
      if (this.tick % SAMPLE_TICKS === 0) this.sample();
    }
  }

  private readonly noteEdit = ({ label }: Edit): void => {
    for (const watcher of this.watchers) watcher.isByHand = true;
    this.journal.add({ kind: 'edit', tick: this.tick, bot: NOBODY, other: NOBODY, text: label });
  };

  private readonly noteEvent = (slot: number): void => {
    const event = this.probe.describeEvent?.(slot);
    if (!event) return;
    const { actor, subject = NOBODY, text } = event;
    this.journal.add({ kind: 'event', tick: this.tick, bot: actor, other: subject, text });
  };

  private noteDecisions(): void {
    const { probe, goals } = this;
    if (!probe.goalOf || !probe.explainGoal) return;
    for (const bot of this.bots) {
      const goal = probe.goalOf(bot);
      if (goal === goals[bot]) continue;
      goals[bot] = goal;
      if (goal === undefined) continue;
      this.journal.add({ kind: 'decision', tick: this.tick, bot, other: NOBODY, text: probe.explainGoal(bot) });
    }
  }

  private sample(): void {
    const { probe, journal } = this;
    if (!probe.measure) return;
    journal.sampleTicks.push(this.tick);
    for (const [bot, progress] of journal.progress) {
      const { knowledge, accuracy } = probe.measure(bot);
      progress.knowledge.push(knowledge);
      progress.accuracy.push(accuracy);
    }
  }
}
