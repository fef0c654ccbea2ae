import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { needsButton } from '../input/actions.ts';
import { leanOf, UPRIGHT, type Lean } from '../input/gamepad.ts';
import { follow, type Playing } from './shell.ts';
import './styles/touch.css';

const REACH_PIXELS = 48;
/** The right stick aims when nudged, and fires from here on. */
const FIRING_LEAN = 0.5;

/** Half of the screen, on which a stick appears wherever a thumb comes down. */
function Stick({ label, onLean }: { label: string; onLean: (lean: Lean) => void }): JSX.Element {
  const [thumb, setThumb] = useState<{ id: number; x: number; y: number; lean: Lean }>();
  const lift = (): void => {
    setThumb(undefined);
    onLean(UPRIGHT);
  };
  useEffect(() => () => onLean(UPRIGHT), []);
  const { x, y } = thumb?.lean ?? UPRIGHT;
  return (
    <div
      class="stick-zone"
      onPointerDown={({ pointerId: id, clientX, clientY }) =>
        setThumb((held) => held ?? { id, x: clientX, y: clientY, lean: UPRIGHT })
      }
      onPointerMove={({ pointerId, clientX, clientY }) => {
        if (pointerId !== thumb?.id) return;
        const lean = leanOf((clientX - thumb.x) / REACH_PIXELS, (clientY - thumb.y) / REACH_PIXELS);
        setThumb({ ...thumb, lean });
        onLean(lean);
      }}
      onPointerUp={({ pointerId }) => pointerId === thumb?.id && lift()}
      onPointerCancel={lift}
    >
      <div class={thumb ? 'stick held' : 'stick'} style={thumb && { left: `${thumb.x}px`, top: `${thumb.y}px` }}>
        <span style={{ translate: `${x * REACH_PIXELS}px ${y * REACH_PIXELS}px` }}>{label}</span>
      </div>
    </div>
  );
}

function HoldButton({ label, onHold }: { label: string; onHold: (isDown: boolean) => void }): JSX.Element {
  const release = (): void => onHold(false);
  useEffect(() => release, []);
  return (
    <button onPointerDown={() => onHold(true)} onPointerUp={release} onPointerCancel={release}>
      {label}
    </button>
  );
}

/** Sticks for a mode that asks for them, and a button for each action that a finger has no other way to do. */
export function TouchControls({ playing }: { playing: Playing }): JSX.Element | null {
  follow(playing);
  const { controls } = playing.devices;
  const { actions, sticks } = playing.modeView;
  if (controls.device !== 'touch') return null;
  const { slots = [], buttons = [] } = playing.view.hud();
  const inHud = [...slots, ...buttons].map(({ action }) => action);
  const own = Object.entries(actions).filter(([name, action]) => needsButton(action) && !inHud.includes(name));
  const aim = (lean: Lean): void => {
    controls.touchSticks.aim = lean;
    controls.hold(sticks!.fire!, Math.hypot(lean.x, lean.y) >= FIRING_LEAN);
  };
  return (
    <div class="touch" onContextMenu={(event) => event.preventDefault()}>
      {sticks && <Stick label="Move" onLean={(lean) => (controls.touchSticks.move = lean)} />}
      {sticks?.fire && <Stick label={actions[sticks.fire].label} onLean={aim} />}
      <div class="touch-buttons">
        {own.map(([name, { label }]) => (
          <HoldButton key={name} label={label} onHold={(isDown) => controls.hold(name, isDown)} />
        ))}
      </div>
    </div>
  );
}
