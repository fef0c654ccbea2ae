import type { ComponentType, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { messageOf } from '../level/input-error.ts';
import { HudLayer } from './hud.tsx';
import type { InspectorFrame } from './inspector/inspector.tsx';
import { PauseCard, Results, Scoreboard, type CardProps } from './match-cards.tsx';
import type { Playing, Shell } from './shell.ts';
import { Shortcuts } from './shortcuts.tsx';
import { useStageSteering } from './stage-steering.ts';
import { TouchControls } from './touch-controls.tsx';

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
  /** Set while this page has not been told what the bots know. */
  hidesMinds?: boolean;
}

/** The inspector's code loads when it is first wanted. */
function useInspector(shell: Shell, playing: Playing, isWanted: boolean): ComponentType<InspectorFrame> | undefined {
  const [loaded, setLoaded] = useState<{ Inspector: ComponentType<InspectorFrame> }>();
  useLayoutEffect(() => {
    if (!isWanted || loaded) return;
    import('./inspector/inspector.tsx')
      .then(async ({ loadInspector }) => setLoaded({ Inspector: await loadInspector(shell, playing) }))
      .catch((error: unknown) => shell.notices.warn(`The inspector did not load: ${messageOf(error)}`));
  }, [isWanted]);
  return isWanted ? loaded?.Inspector : undefined;
}

/** With the inspector shut there is no timeline to be seen, so the real match comes back as it was left. */
function returnToPresent(playing: Playing): void {
  const { deck } = playing;
  if (!deck?.main.live || deck.line !== deck.main) return;
  const wasInPast = !deck.isLive;
  deck.speed = 1;
  deck.seek(Infinity);
  playing.refresh();
  if (wasInPast && playing.players.length > 0) playing.paused.value = true;
}

/** All that lies over a match: HUD, cards and inspector, and the keys that open them. */
export function PlayScreen({ shell, playing, isOver, cards = LOCAL_CARDS, hidesMinds }: PlayScreenProps): JSX.Element {
  const { paused, view, deck, modeView } = playing;
  const { controls } = playing.devices;
  const hasMinds = !hidesMinds && (modeView.inspect !== undefined || Boolean(view.minds?.bots.length));
  const isReal = deck?.isReal ?? true;
  const [showsMinds, setShowsMinds] = useState(false);
  const [showsScores, setShowsScores] = useState(false);
  const Inspector = useInspector(shell, playing, showsMinds || !isReal);
  useStageSteering(playing, showsMinds || playing.players.length === 0);
  const toggle = (): void => {
    if (showsMinds) returnToPresent(playing);
    // A gamepad or a finger is about to leave its fighter for the inspector.
    else if (controls.device !== 'keys' && deck && playing.players.length > 0) paused.value = true;
    setShowsMinds(!showsMinds);
  };
  const toggleMinds = hasMinds || deck ? toggle : undefined;
  const togglePause = (): void => void (paused.value = !paused.value);
  const showsCards = isReal && !showsMinds;
  const isInPlay = showsCards && !isOver && !paused.value;
  const lendsPad = showsMinds || paused.value || (isOver && isReal) || playing.players.length === 0;
  useLayoutEffect(() => void (controls.lendsPad = lendsPad), [lendsPad]);

  useLayoutEffect(() => {
    const listeners = new AbortController();
    const onKeyDown = (event: KeyboardEvent): void => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      // With a panel open, Tab moves the focus as usual.
      if (event.key === 'Tab' && isInPlay) {
        event.preventDefault();
        setShowsScores(true);
      }
      if (event.repeat) return;
      if (isLetter(event, 'M') || (event.key === 'Escape' && showsMinds)) toggleMinds?.();
      else if (isLetter(event, 'P') || event.key === 'Escape') togglePause();
    };
    addEventListener('keydown', onKeyDown, listeners);
    addEventListener('keyup', ({ key }) => key === 'Tab' && setShowsScores(false), listeners);
    addEventListener('blur', () => setShowsScores(false), listeners);
    return () => listeners.abort();
  }, [playing, isInPlay, showsMinds, hasMinds]);

  const cardProps = { shell, playing, onShowMinds: hasMinds ? toggle : undefined };
  return (
    <div class={lendsPad ? 'playing lends-pad' : 'playing'}>
      {isInPlay && playing.players.length > 0 && <TouchControls playing={playing} />}
      <HudLayer playing={playing} preferences={shell.preferences} isInPlay={isInPlay} />
      {!(isOver && isReal) && (
        <Shortcuts
          playing={playing}
          shortcuts={[
            { key: 'pause', label: paused.value && deck ? 'Unpause' : cards.pauseLabel, onPress: togglePause },
            toggleMinds && !showsMinds && { key: 'minds', label: hasMinds ? 'Minds' : 'Rewind', onPress: toggleMinds },
            isInPlay && {
              key: 'scores',
              label: 'Scores',
              isOn: showsScores,
              onPress: () => setShowsScores(!showsScores),
            },
          ]}
        />
      )}
      {Inspector && <Inspector isOpen={showsMinds} onClose={toggle} />}
      {showsCards && isOver && <cards.Results {...cardProps} />}
      {showsCards && !isOver && paused.value && <cards.PauseCard {...cardProps} />}
      {isInPlay && showsScores && <Scoreboard playing={playing} />}
    </div>
  );
}
