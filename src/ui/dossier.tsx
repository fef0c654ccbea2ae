import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Dossier, DossierSection } from '../render/dossier.ts';
import { heatColour } from '../render/palette.ts';
import './styles/dossier.css';
import { TerrainMap } from './terrain-map.tsx';

const SHOWN_MATCHES = 10;
/** White names stay readable up to here on the heat scale. */
const HOTTEST = 0.6;

function Section({ title, whenEmpty, entries }: DossierSection): JSX.Element {
  const heaviest = Math.max(...entries.map(({ weight }) => weight)) || 1;
  return (
    <div>
      <h3>{title}</h3>
      {entries.length === 0 && <small>{whenEmpty}</small>}
      <ul>
        {entries.map(({ label, detail, weight }) => (
          <li key={label} style={{ '--share': weight / heaviest }}>
            <b>{label}</b> <span>{detail}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}

function MatchRecord({ terms, matches }: Dossier['record']): JSX.Element {
  const shown = matches.slice(-SHOWN_MATCHES);
  const most = Math.max(1, ...shown.flatMap(({ won, lost }) => [won, lost]));
  return (
    <div>
      <h3>
        Your <span class="won">{terms[0]}</span> and <span class="lost">{terms[1]}</span>, match by match
      </h3>
      {shown.length === 0 && <small>They note your score at the end of each match.</small>}
      <ol class="record">
        {shown.map(({ label, won, lost }, index) => (
          <li key={index} aria-label={`Match ${label}: ${won} ${terms[0]}, ${lost} ${terms[1]}`}>
            <span class="won" style={{ '--share': won / most }}>
              {won}
            </span>
            <span class="lost" style={{ '--share': lost / most }}>
              {lost}
            </span>
            <small>{label}</small>
          </li>
        ))}
      </ol>
    </div>
  );
}

export function DossierBody({ compile, onClose }: { compile: () => Dossier; onClose: () => void }): JSX.Element {
  const { summary, sections, record, map } = useMemo(compile, []);
  const lit = useMemo(
    () => new Map([...(map?.heat ?? [])].map(([name, heat]) => [name, heatColour(heat * HOTTEST)])),
    [],
  );
  return (
    <>
      <header>
        <h2>What they know about you</h2>
        <button data-back onClick={onClose}>
          Back
        </button>
      </header>
      <p>{summary}</p>
      <div class="pages">
        <div>
          {map && <TerrainMap terrain={map.terrain} lit={lit} marks={map.marks} caption={map.caption} />}
          <MatchRecord {...record} />
        </div>
        <div>
          {sections.map((section) => (
            <Section key={section.title} {...section} />
          ))}
        </div>
      </div>
    </>
  );
}
