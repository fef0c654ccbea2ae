import type { ComponentType, JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { clamp } from '../../math/scalar.ts';
import { follow, type Playing, type Shell } from '../shell.ts';
import { InspectorState, isRecorded, type InspectorProps } from './inspector-state.ts';
import { Panel } from './panel.tsx';
import { LEAP_TICKS, Transport } from './transport.tsx';
import './inspector.css';

/** The scout works between frames, for as long as it last waited, so that slow frames cannot starve it. */
const SLICE_MS = { least: 12, most: 400 };
const SLICE_TICKS = 10;
const IDLE_MS = 30;

export interface InspectorFrame {
  /** Shut, it still shows the timeline of a replay or a branch. */
  isOpen: boolean;
  onClose: () => void;
}

function useScout({ rewind }: InspectorState): void {
  useEffect(() => {
    if (!rewind) return undefined;
    const { deck } = rewind;
    // The recent past is what is asked for first, so it is made ready first.
    const recentTick = deck.lastTick - LEAP_TICKS;
    let isPreparing = true;
    let timer = 0;
    let restedSince = performance.now();
    const work = (): void => {
      const { scout } = rewind.scouted;
      const now = performance.now();
      const deadline = now + clamp(now - restedSince, SLICE_MS.least, SLICE_MS.most);
      while (isPreparing && performance.now() < deadline) isPreparing = deck.prepare(recentTick, SLICE_TICKS);
      while (!scout.isUpToDate && performance.now() < deadline) scout.advance(SLICE_TICKS);
      restedSince = performance.now();
      timer = window.setTimeout(work, scout.isUpToDate ? IDLE_MS : 0);
    };
    work();
    return () => clearTimeout(timer);
  }, [rewind]);
}

function Inspector({ state, isOpen, onClose }: InspectorProps & InspectorFrame): JSX.Element {
  follow(state.playing);
  useScout(state);
  const root = useRef<HTMLDivElement>(null);
  const { camera } = state.playing.devices.stage;
  useLayoutEffect(() => {
    const edgeOf = (part: string): DOMRect | undefined => root.current!.querySelector(part)?.getBoundingClientRect();
    const panel = edgeOf('.overlay');
    camera.covered.top = edgeOf('.map-bar')?.bottom ?? 0;
    camera.covered.right = panel?.left ? panel.width : 0;
    const below = edgeOf('.legend') ?? edgeOf('.transport');
    camera.covered.bottom = below?.left === 0 ? innerHeight - below.top : 0;
  });
  useLayoutEffect(() => () => void Object.assign(camera.covered, { top: 0, right: 0, bottom: 0 }), [camera]);
  return (
    <div ref={root} class="inspector">
      {isOpen && <Panel state={state} onClose={onClose} />}
      {isRecorded(state) && <Transport state={state} />}
    </div>
  );
}

export async function loadInspector(shell: Shell, playing: Playing): Promise<ComponentType<InspectorFrame>> {
  const state = new InspectorState(shell, playing, await playing.modeView.inspect?.());
  return (frame) => <Inspector state={state} {...frame} />;
}
