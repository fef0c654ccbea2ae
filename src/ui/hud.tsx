import type { JSX } from 'preact';
import { cssColour } from '../render/palette.ts';
import { keyName } from './key-help.tsx';
import { follow, type Playing } from './shell.ts';
import './styles/hud.css';

export function HudLayer({ playing }: { playing: Playing }): JSX.Element {
  follow(playing);
  const {
    clock,
    scores,
    gauges = [],
    slots = [],
    feed = [],
    banner,
    harm = 0,
    note,
    buttons = [],
  } = playing.view.hud();
  const scoreItems = scores.map(({ label, value, colour }) => (
    <span key={label} class="score" style={{ color: cssColour(colour) }}>
      <small>{label}</small> {value}
    </span>
  ));
  return (
    <div class="hud">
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
            <button
              key={action}
              disabled={isDisabled || playing.paused.value}
              onClick={() => playing.devices.controls.tap(action)}
            >
              <kbd>{keyName(playing.modeView.actions[action].codes[0])}</kbd> {label}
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
          {slots.map(({ label, key, state }) => (
            <span key={label} class={`slot ${state}`}>
              <kbd>{key}</kbd> {label}
            </span>
          ))}
        </div>
      </div>
    </div>
  );
}
