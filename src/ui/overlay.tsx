import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import type { MindFocus, MindReport, MindsView } from '../render/mode-view.ts';
import { cssColour, HEAT_SCALE } from '../render/palette.ts';
import { DataTable, Swatch } from './data-table.tsx';
import { follow, type Playing } from './shell.ts';
import './styles/overlay.css';

const SHOWN_OPTIONS = 3;

interface OverlayProps {
  playing: Playing;
  minds: MindsView;
  focus: MindFocus;
  onFocus: (focus: MindFocus) => void;
  onClose: () => void;
}

function Options({ options }: Pick<MindReport, 'options'>): JSX.Element {
  return (
    <ol class="options" aria-label="Best options, with their scores">
      {options.slice(0, SHOWN_OPTIONS).map(({ label, score }, rank) => (
        <li key={rank} style={{ '--share': Math.max(0, score / Math.abs(options[0].score || 1)) }}>
          <span>{label}</span>
          <span>{score.toFixed(3)}</span>
        </li>
      ))}
    </ol>
  );
}

/** The panel beside the stage that shows one bot's mind. */
export function Overlay({ playing, minds, focus, onFocus, onClose }: OverlayProps): JSX.Element {
  follow(playing);
  const { camera } = playing.devices.stage;
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => minds.show(focus), [minds, focus]);
  useLayoutEffect(() => {
    const { offsetLeft, offsetWidth } = panel.current!;
    camera.covered.right = offsetLeft > 0 ? offsetWidth : 0;
  });
  useLayoutEffect(
    () => () => {
      minds.show(undefined);
      camera.covered.right = 0;
    },
    [minds],
  );
  useEffect(() => {
    const pick = ({ target, clientX: x, clientY: y }: MouseEvent): void => {
      const bot = target instanceof HTMLCanvasElement ? minds.botAt?.(camera.toFloor({ x, y })) : undefined;
      if (bot !== undefined) onFocus({ ...focus, bot });
    };
    addEventListener('click', pick);
    return () => removeEventListener('click', pick);
  }, [minds, focus]);

  const { sentence, options, records, coverage, scale } = minds.report(focus);
  return (
    <section ref={panel} class="overlay" aria-label="Bot memory">
      <header>
        <h2>Bot memory</h2>
        <button class="quiet" onClick={onClose}>
          Close <kbd>M</kbd>
        </button>
      </header>
      <div class="chips bots" role="radiogroup" aria-label="Bot">
        {minds.bots.map(({ entity, name, colour }) => (
          <label key={entity}>
            <input
              type="radio"
              name="bot"
              checked={entity === focus.bot}
              onChange={() => onFocus({ ...focus, bot: entity })}
            />
            <Swatch colour={colour} />
            {name}
          </label>
        ))}
      </div>
      <p class="sentence">{sentence}</p>
      <Options options={options} />
      <h3>The floor shows its belief about</h3>
      <div class="chips" role="radiogroup" aria-label="Fact">
        {Object.entries(minds.facts).map(([fact, label]) => (
          <label key={fact}>
            <input
              type="radio"
              name="fact"
              checked={fact === focus.fact}
              onChange={() => onFocus({ ...focus, fact })}
            />
            {label}
          </label>
        ))}
      </div>
      <p class="legend">
        {scale.low}
        <span class="ramp" style={{ background: `linear-gradient(90deg, ${HEAT_SCALE.map(cssColour).join()})` }} />
        {scale.high}
        <span class="unknown" /> ? never seen
      </p>
      <h3>{coverage}</h3>
      <div class="records" tabIndex={0}>
        <DataTable table={records} label="Records" highlight={minds.facts[focus.fact]} />
      </div>
    </section>
  );
}
