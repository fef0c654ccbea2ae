import type { JSX, TargetedPointerEvent } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { NOBODY } from '../../engine/world.ts';
import type { Happening } from '../../match/inspect/journal.ts';
import { formatClock } from '../../match/inspect/narrate.ts';
import { clamp } from '../../math/scalar.ts';
import { follow } from '../shell.ts';
import type { RecordedProps } from './inspector-state.ts';
import { listHappenings, listLanes, type Lane } from './lanes.ts';

const LANE_PIXELS = 13;
/** A click or the pointer this near a mark means that mark. */
const SNAP_PIXELS = 4;

interface Range {
  readonly from: number;
  readonly to: number;
}

/** The ticks on show. A narrow range stays where it is until the present leaves it. */
function useRange(tick: number, lastTick: number, span: number): Range {
  const from = useRef(0);
  if (span >= lastTick) return { from: 0, to: Math.max(1, lastTick) };
  if (tick < from.current || tick > from.current + span) from.current = tick - span / 2;
  from.current = Math.max(0, Math.min(from.current, lastTick - span));
  return { from: from.current, to: from.current + span };
}

function paint(
  canvas: HTMLCanvasElement,
  lanes: readonly Lane[],
  marks: readonly Happening[],
  bot: number,
  { from, to }: Range,
): void {
  const { clientWidth: width, clientHeight: height } = canvas;
  canvas.width = width * devicePixelRatio;
  canvas.height = height * devicePixelRatio;
  const pen = canvas.getContext('2d')!;
  pen.scale(devicePixelRatio, devicePixelRatio);
  const across = (tick: number): number => Math.round(((tick - from) / (to - from)) * (width - 2));
  lanes.forEach(({ kinds, colour }, row) => {
    const inLane = marks.filter(({ kind }) => kinds.includes(kind));
    pen.fillStyle = colour;
    // In a crowded lane, marks are thin and faint, so that they add up to a density.
    const isCrowded = inLane.length > width / 5;
    for (const mark of inLane) {
      const isOwn = bot === NOBODY || mark.bot === bot || mark.other === bot;
      pen.globalAlpha = (isOwn ? 1 : 0.45) * (isCrowded ? Math.max(0.05, Math.min(0.7, width / inLane.length / 2)) : 1);
      const inset = isOwn ? 2 : 4;
      pen.fillRect(across(mark.tick), row * LANE_PIXELS + inset, isCrowded ? 1 : 2, LANE_PIXELS - 2 * inset);
    }
  });
  pen.globalAlpha = 1;
  pen.fillStyle = '#d08cff';
  for (const { kind, tick } of marks) if (kind === 'edit') pen.fillRect(across(tick), 0, 2, height);
}

/** The match from left to right: a slider over lanes of marks. The lanes below the first are the selected bot's. */
export function TimelineStrip({ state, span }: RecordedProps & { span: number }): JSX.Element {
  follow(state.playing);
  const { tick } = state;
  const { deck } = state.rewind;
  const { scout, narrator } = state.rewind.scouted;
  const { bot } = state.selection.value;
  const range = useRange(tick, deck.lastTick, span);
  const { from, to } = range;
  const lanes = listLanes(scout);
  const canvas = useRef<HTMLCanvasElement>(null);
  const [hover, setHover] = useState<{ share: number; text: string }>();
  const shareOf = (at: number): number => clamp((at - from) / (to - from), 0, 1);
  useLayoutEffect(
    () => paint(canvas.current!, lanes, listHappenings(scout, bot, from, to), bot, range),
    [scout, scout.tick, bot, from, to, canvas.current?.clientWidth],
  );

  const pointAt = ({ clientX, clientY }: MouseEvent): { tick: number; mark: Happening | undefined } => {
    const { left, top, width } = canvas.current!.getBoundingClientRect();
    const at = from + clamp((clientX - left) / width, 0, 1) * (to - from);
    const reach = (SNAP_PIXELS / width) * (to - from);
    const kinds = lanes[Math.floor((clientY - top) / LANE_PIXELS)]?.kinds ?? [];
    const near = listHappenings(scout, bot, at - reach, at + reach).filter(({ kind }) => kinds.includes(kind));
    const mark = near.toSorted((a, b) => Math.abs(a.tick - at) - Math.abs(b.tick - at)).at(0);
    return { tick: at, mark };
  };
  const press = (event: TargetedPointerEvent<HTMLElement>): void => {
    event.currentTarget.setPointerCapture(event.pointerId);
    const pointed = pointAt(event);
    state.rewind.seek(pointed.mark?.tick ?? pointed.tick);
  };
  const move = (event: TargetedPointerEvent<HTMLElement>): void => {
    const { tick: at, mark } = pointAt(event);
    const text = mark ? `${formatClock(mark.tick)} ${mark.kind}: ${narrator.tell(mark)}` : formatClock(at);
    setHover({ share: shareOf(at), text });
    if (event.currentTarget.hasPointerCapture(event.pointerId)) state.rewind.seek(at);
  };

  return (
    <div class="strip" style={{ '--lanes': Math.max(1, lanes.length), '--lane': `${LANE_PIXELS}px` }}>
      <ul aria-label="Lanes">
        {lanes.map(({ label, colour }) => (
          <li key={label} style={{ color: colour }}>
            {label}
          </li>
        ))}
      </ul>
      <div class="track" onPointerDown={press} onPointerMove={move} onPointerLeave={() => setHover(undefined)}>
        <canvas ref={canvas} />
        {!scout.isUpToDate && <i class="unread" style={{ left: `${shareOf(scout.tick) * 100}%` }} />}
        <i class="now" style={{ left: `${shareOf(tick) * 100}%` }} />
        {/* For the keyboard and screen readers; the pointer goes to the track. */}
        <input
          type="range"
          aria-label="Timeline"
          aria-valuetext={`${formatClock(tick)}, tick ${tick}`}
          min={0}
          max={deck.lastTick}
          value={tick}
          onInput={({ currentTarget }) => state.rewind.seek(currentTarget.valueAsNumber)}
        />
        {hover && (
          <span class="tip" style={{ left: `${hover.share * 100}%`, translate: `${-hover.share * 100}%` }}>
            {hover.text}
          </span>
        )}
      </div>
    </div>
  );
}
