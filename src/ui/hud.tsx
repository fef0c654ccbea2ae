import type { JSX } from 'preact';
import { cssColour } from '../render/palette.ts';
import { Coach } from './coach.tsx';
import { ActionKey } from './key-help.tsx';
import { MinimapPanel } from './minimap.tsx';
import type { Preferences } from './settings/preferences.ts';
import { follow, type Playing } from './shell.ts';
import './styles/hud.css';

const LOST_GRAPHICS = { title: 'The graphics were reset', detail: 'Bringing them back. Nothing is lost.' };

interface HudProps {
  playing: Playing;
  preferences: Preferences;
  /** Whether no card or inspector lies over the match. */
  isInPlay: boolean;
}

export function HudLayer({ playing, preferences, isInPlay }: HudProps): JSX.Element {
  follow(playing);
  const { controls, stage } = playing.devices;
  const { showsMinimap, showsSpeech } = preferences.current.value;
  const minimap = showsMinimap && isInPlay && playing.view.minimap?.();
  const {
    clock,
    scores,
    gauges = [],
    slots = [],
    feed = [],
    speech = [],
    banner: ownBanner,
    harm = 0,
    note,
    buttons = [],
  } = playing.view.hud();
  const banner = stage.isLost ? LOST_GRAPHICS : ownBanner;
  const scoreItems = scores.map(({ label, value, colour }) => (
    <span key={label} class="score" style={{ color: cssColour(colour) }}>
      <small>{label}</small> {value}
    </span>
  ));
  return (
    <div class="hud" data-device={controls.device}>
      {harm > 0 && <div class="harm" style={{ opacity: harm }} />}
      <div class="scores" role="group" aria-label="Score">
        {scoreItems[0]}
        {clock && <span class="clock">{clock}</span>}
        {scoreItems.slice(1)}
      </div>
      <ol class="feed" aria-label="Recent events">
        {feed.map(({ id, parts }) => (
          <li key={id}>
            {parts.map(({ text, colour }, index) => (
              <span
                key={index}
                style={colour === undefined ? undefined : { color: cssColour(colour), fontWeight: 700 }}
              >
                {text}{' '}
              </span>
            ))}
          </li>
        ))}
      </ol>
      {minimap && <MinimapPanel map={minimap} />}
      {isInPlay && playing.players.length > 0 && <Coach playing={playing} preferences={preferences} />}
      <div class="speech" role="log" aria-label="What the bots say">
        {showsSpeech &&
          isInPlay &&
          speech.map(({ id, speaker, colour, words, isToPlayer }) => (
            <p key={id} class={isToPlayer ? 'direct' : undefined} style={{ '--colour': cssColour(colour) }}>
              <b>{speaker}:</b> {words}
            </p>
          ))}
      </div>
      <p class="for-readers" aria-live="polite">
        {banner?.title}
      </p>
      {banner && (
        <div class="banner">
          <strong>{banner.title}</strong>
          {banner.detail}
        </div>
      )}
      {(note || buttons.length > 0) && (
        // A click must not move the focus here, or Space would press the button again instead of playing.
        <div class="foot" onMouseDown={(event) => event.preventDefault()}>
          {note && <p>{note}</p>}
          {buttons.map(({ label, action, isDisabled }) => (
            <button key={action} disabled={isDisabled || playing.paused.value} onClick={() => controls.tap(action)}>
              <ActionKey controls={controls} action={action} /> {label}
            </button>
          ))}
        </div>
      )}
      <div class="status">
        <div class="gauges">
          {gauges.map(({ label, value, max, colour }) => (
            <div
              key={label}
              class="gauge"
              style={{ '--colour': cssColour(colour), '--share': Math.min(1, value / max) }}
            >
              <small>{label}</small>
              <strong>{value}</strong>
            </div>
          ))}
        </div>
        <div class="slots">
          {slots.map(({ label, action, state }) => (
            <span key={label} class={`slot ${state}`} onPointerDown={() => controls.tap(action)}>
              <ActionKey controls={controls} action={action} /> {label}
            </span>
          ))}
        </div>
      </div>
    </div>
  );
}
