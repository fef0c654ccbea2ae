import type { ComponentType, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { MindFocus } from '../render/mode-view.ts';
import { HudLayer } from './hud.tsx';
import { PauseCard, Results, Scoreboard, type CardProps } from './match-cards.tsx';
import { Overlay } from './overlay.tsx';
import type { Playing, Shell } from './shell.ts';

/** These keys go by their letter, which is what the screen names; on a layout without it, by position. */
function isLetter({ key, code }: KeyboardEvent, letter: string): boolean {
  return /^[a-z]$/i.test(key) ? key.toUpperCase() === letter : code === `Key${letter}`;
}

const LOCAL_CARDS = { pauseLabel: 'Pause', PauseCard, Results };

export interface PlayScreenProps {
  shell: Shell;
  playing: Playing;
  isOver: boolean;
  /** Replaced for a match that others share, which can be neither paused nor restarted from here. */
  cards?: { pauseLabel: string; PauseCard: ComponentType<CardProps>; Results: ComponentType<CardProps> };
}

/** All that lies over a match: HUD, cards and overlay, and the keys that open them. */
export function PlayScreen({ shell, playing, isOver, cards = LOCAL_CARDS }: PlayScreenProps): JSX.Element {
  const { paused, view } = playing;
  const minds = view.minds?.bots.length ? view.minds : undefined;
  const [focus, setFocus] = useState<MindFocus>({
    bot: minds?.bots[0].entity ?? 0,
    fact: Object.keys(minds?.facts ?? {})[0],
  });
  const [showsMinds, setShowsMinds] = useState(false);
  const [showsScores, setShowsScores] = useState(false);
  const toggleMinds = minds && ((): void => setShowsMinds((shown) => !shown));
  const togglePause = (): void => void (paused.value = !paused.value);
  const isInPlay = !isOver && !paused.value && !showsMinds;

  useLayoutEffect(() => {
    const listeners = new AbortController();
    const onKeyDown = (event: KeyboardEvent): void => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      // With a panel open, Tab moves the focus as usual.
      if (event.code === 'Tab' && isInPlay) {
        event.preventDefault();
        setShowsScores(true);
      }
      if (event.repeat) return;
      if (isLetter(event, 'M') || (event.key === 'Escape' && showsMinds)) toggleMinds?.();
      else if (isLetter(event, 'P') || event.key === 'Escape') togglePause();
    };
    addEventListener('keydown', onKeyDown, listeners);
    addEventListener('keyup', ({ code }) => code === 'Tab' && setShowsScores(false), listeners);
    addEventListener('blur', () => setShowsScores(false), listeners);
    return () => listeners.abort();
  }, [playing, isInPlay, showsMinds]);

  const cardProps = { shell, playing, onShowMinds: toggleMinds };
  return (
    <div class={showsMinds ? 'playing with-overlay' : 'playing'}>
      <HudLayer playing={playing} />
      {!isOver && (
        // A click must not move the focus here, or Space would press the button again instead of firing.
        <div class="shortcuts" onMouseDown={(event) => event.preventDefault()}>
          <button class="quiet" onClick={togglePause}>
            <kbd>P</kbd> {paused.value && playing.deck ? 'Unpause' : cards.pauseLabel}
          </button>
          {toggleMinds && !showsMinds && (
            <button class="quiet" onClick={toggleMinds}>
              <kbd>M</kbd> Minds
            </button>
          )}
          {isInPlay && (
            <span>
              <kbd>Tab</kbd> Scores
            </span>
          )}
        </div>
      )}
      {minds && showsMinds && (
        <Overlay playing={playing} minds={minds} focus={focus} onFocus={setFocus} onClose={toggleMinds!} />
      )}
      {!showsMinds && isOver && <cards.Results {...cardProps} />}
      {!showsMinds && !isOver && paused.value && <cards.PauseCard {...cardProps} />}
      {isInPlay && showsScores && <Scoreboard playing={playing} />}
    </div>
  );
}
