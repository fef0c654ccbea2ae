import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { TICKS_PER_SECOND } from '../../engine/world.ts';
import { isForPanel } from '../../input/controls.ts';
import { messageOf } from '../../level/input-error.ts';
import type { Deck } from '../../match/deck.ts';
import { formatClock } from '../../match/inspect/narrate.ts';
import { formatReplayFile } from '../../match/replay-file.ts';
import { replayOf } from '../../match/replay.ts';
import { downloadReplay } from '../replays/download-replay.ts';
import { follow } from '../shell.ts';
import { Picker } from '../chips.tsx';
import type { RecordedProps, RecordedState } from './inspector-state.ts';
import { TimelineStrip } from './timeline-strip.tsx';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];
export const LEAP_TICKS = 10 * TICKS_PER_SECOND;
const SPANS = [
  [Infinity, 'All'],
  [60 * TICKS_PER_SECOND, '1 min'],
  [LEAP_TICKS, '10 s'],
] as const;
const ICONS = {
  back: 'M2 1h2v10H2zM11 1v10L4.5 6z',
  forward: 'M8 1h2v10H8zM1 1v10l6.5-5z',
  play: 'M2.5 1v10L11 6z',
  pause: 'M2 1h3v10H2zM7 1h3v10H7z',
};

function stepOnce({ playing }: RecordedState): void {
  playing.paused.value = true;
  playing.stepOnce();
}

function togglePause(state: RecordedState): void {
  const { playing } = state;
  const { deck } = state.rewind;
  const isFinished = !deck.canStep;
  if (isFinished) state.rewind.seek(0);
  playing.paused.value = !isFinished && !playing.paused.value;
}

function changeSpeed({ rewind: { deck }, playing }: RecordedState, speed: number | undefined): void {
  deck.speed = speed ?? deck.speed;
  playing.refresh();
}

function resumeLive(state: RecordedState): void {
  state.rewind.seek(Infinity);
  state.rewind.deck.speed = 1;
  state.playing.paused.value = false;
}

function leaveBranch({ rewind: { deck }, playing }: RecordedState): void {
  playing.paused.value = true;
  deck.leaveBranch();
  playing.refresh();
}

function saveReplay({ rewind, shell }: RecordedState): void {
  const { main } = rewind.deck;
  try {
    downloadReplay(main.mode.name, Date.now(), formatReplayFile(replayOf(main.live!, main.tape)));
  } catch (error) {
    shell.notices.warn(messageOf(error));
  }
}

function useKeys(state: RecordedState): void {
  useLayoutEffect(() => {
    const { deck } = state.rewind;
    const actions: Record<string, (() => void) | undefined> = {
      ',': () => state.rewind.seek(state.tick - 1),
      '.': () => stepOnce(state),
      j: () => state.rewind.seek(state.tick - LEAP_TICKS),
      l: () => state.rewind.seek(state.tick + LEAP_TICKS),
      '[': () => changeSpeed(state, SPEEDS[SPEEDS.indexOf(deck.speed) - 1]),
      ']': () => changeSpeed(state, SPEEDS[SPEEDS.indexOf(deck.speed) + 1]),
      ' ': () => state.playing.players.length === 0 && togglePause(state),
    };
    const onKeyDown = (event: KeyboardEvent): void => {
      // Some layouts reach the brackets through AltGr, which Windows reports as Control and Alt.
      const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey);
      const action = actions[event.key.toLowerCase()];
      if (!action || isShortcut || isForPanel(event)) return;
      event.preventDefault();
      action();
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [state]);
}

function IconButton({
  icon,
  label,
  keys,
  onClick,
}: {
  icon: keyof typeof ICONS;
  label: string;
  keys: string;
  onClick: () => void;
}): JSX.Element {
  return (
    <button aria-label={label} title={`${label} (${keys})`} onClick={onClick}>
      <svg viewBox="0 0 12 12" aria-hidden="true">
        <path d={ICONS[icon]} />
      </svg>
    </button>
  );
}

function describeDeck({ line, main, isLive }: Deck): string {
  if (line !== main) return 'What if';
  if (!main.live) return 'Replay';
  return isLive ? 'Live' : 'Past';
}

function warningOf({ line }: Deck): string | undefined {
  if (line.divergedByTick !== undefined) {
    return `This build's rules play the match differently from the recording after ${formatClock(line.ticks)}, so it stops there.`;
  }
  if (!line.areMindsRederived) return undefined;
  return "The bots' code has changed since this was recorded. The moves are the recorded ones; the minds shown are re-derived.";
}

/** Pause, step, speed and the timeline. */
export function Transport({ state }: RecordedProps): JSX.Element {
  const { playing, shell, tick } = state;
  const { deck } = state.rewind;
  follow(playing);
  useKeys(state);
  const [span, setSpan] = useState<number>(Infinity);
  const isStill = playing.paused.value || !deck.canStep;
  const isBranch = deck.line !== deck.main;
  const warning = warningOf(deck);
  // A click must not leave the focus on a button, or Space would press it again instead of firing.
  const keepFocus = (event: MouseEvent): void =>
    void ((event.target as Element).closest('button') && event.preventDefault());
  return (
    <section class="transport" aria-label="Rewind">
      {warning && (
        <p class="warning" role="status">
          {warning}
        </p>
      )}
      <div class="controls" onMouseDown={keepFocus}>
        <div>
          <button
            aria-label="Back 10 seconds"
            title="Back 10 seconds (J)"
            onClick={() => state.rewind.seek(state.tick - LEAP_TICKS)}
          >
            −10 s
          </button>
          <IconButton icon="back" label="Step back" keys="," onClick={() => state.rewind.seek(state.tick - 1)} />
          <IconButton
            icon={isStill ? 'play' : 'pause'}
            label={isStill ? 'Play' : 'Pause'}
            keys="P"
            onClick={() => togglePause(state)}
          />
          <IconButton icon="forward" label="Step forward" keys="." onClick={() => stepOnce(state)} />
          <button
            aria-label="Forward 10 seconds"
            title="Forward 10 seconds (L)"
            onClick={() => state.rewind.seek(state.tick + LEAP_TICKS)}
          >
            +10 s
          </button>
          <Picker
            label="Speed"
            options={SPEEDS.map((speed) => [speed, `${speed}×`] as const)}
            chosen={deck.speed}
            onChoose={(speed) => changeSpeed(state, speed)}
          />
          <Picker label="Span of the timeline" options={SPANS} chosen={span} onChoose={setSpan} />
        </div>
        <div>
          <b class="badge" data-showing={describeDeck(deck)}>
            {describeDeck(deck)}
          </b>
          <span class="time">
            {formatClock(tick)}{' '}
            <small>
              / {formatClock(deck.lastTick)} · tick {tick}
            </small>
          </span>
          {!isBranch && deck.main.live && !deck.isLive && (
            <button class="primary" onClick={() => resumeLive(state)}>
              Back to live
            </button>
          )}
          {isBranch && (
            <button class="primary" onClick={() => leaveBranch(state)}>
              Leave branch
            </button>
          )}
          {!isBranch && deck.main.live && <button onClick={() => saveReplay(state)}>Save replay</button>}
          {!deck.main.live && <button onClick={() => shell.leave()}>Close replay</button>}
        </div>
      </div>
      <TimelineStrip state={state} span={span} />
    </section>
  );
}
