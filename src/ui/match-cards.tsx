import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { messageOf } from '../level/input-error.ts';
import { DataTable } from './data-table.tsx';
import { DossierBody } from './dossier.tsx';
import { KeyHelp } from './key-help.tsx';
import { follow, type Playing, type Shell } from './shell.ts';
import './styles/cards.css';

/** A card that takes the keyboard's focus itself, not a button of it: Space may still be held down to fire. */
export function Card({
  label,
  kind,
  children,
}: {
  label: string;
  kind: string;
  children: ComponentChildren;
}): JSX.Element {
  const card = useRef<HTMLElement>(null);
  useEffect(() => card.current!.focus(), []);
  return (
    <section ref={card} class={`panel card ${kind}`} aria-label={label} tabIndex={-1}>
      {children}
    </section>
  );
}

export function StandingsBody({ playing }: { playing: Playing }): JSX.Element {
  follow(playing);
  const { headline, detail, table } = playing.view.standings();
  return (
    <>
      <h2>{headline}</h2>
      <p>{detail}</p>
      <div class="scroll" role="group" aria-label="Standings table" tabIndex={0}>
        <DataTable table={table} label="Standings" />
      </div>
    </>
  );
}

export function Scoreboard({ playing }: { playing: Playing }): JSX.Element {
  return (
    <section class="panel card standings" aria-label="Scoreboard">
      <StandingsBody playing={playing} />
    </section>
  );
}

function wayBack({ returnTo }: Shell): string | undefined {
  return returnTo && `Back to ${returnTo.label.toLowerCase()}`;
}

export interface CardProps {
  shell: Shell;
  playing: Playing;
  /** Absent where the mode's bots have nothing to show. */
  onShowMinds: (() => void) | undefined;
}

/** A card's button to the dossier, and while that is open, the card to show instead. */
function useDossier({ view: { dossier } }: Playing): { button: ComponentChildren; card: JSX.Element | undefined } {
  const [isOpen, setOpen] = useState(false);
  return {
    button: dossier && <button onClick={() => setOpen(true)}>What they know about you</button>,
    card:
      dossier && isOpen ? (
        <Card key="dossier" label="Dossier" kind="dossier">
          <DossierBody compile={dossier} onClose={() => setOpen(false)} />
        </Card>
      ) : undefined,
  };
}

/** The same for the settings, whose code loads when they are first opened. */
export function useSettings(shell: Shell, { modeView }: Playing): ReturnType<typeof useDossier> {
  const [open, setOpen] = useState<typeof import('./settings/settings-screen.tsx')>();
  const load = (): void =>
    void import('./settings/settings-screen.tsx').then(setOpen, (error: unknown) =>
      shell.notices.warn(messageOf(error)),
    );
  const game = shell.games.find(({ view }) => view === modeView);
  return {
    button: <button onClick={load}>Settings</button>,
    card: open && (
      <Card key="settings" label="Settings" kind="settings-card">
        <open.SettingsBody shell={shell} game={game} onClose={() => setOpen(undefined)} />
      </Card>
    ),
  };
}

/** The same for the scoreboard, which here can be scrolled and read at leisure. */
export function useScores(playing: Playing): ReturnType<typeof useDossier> {
  const [isOpen, setOpen] = useState(false);
  return {
    button: <button onClick={() => setOpen(true)}>Scores</button>,
    card: isOpen ? (
      <Card key="scores" label="Scoreboard" kind="standings">
        <StandingsBody playing={playing} />
        <div class="row">
          <button data-back onClick={() => setOpen(false)}>
            Back
          </button>
        </div>
      </Card>
    ) : undefined,
  };
}

export function Results({ shell, playing, onShowMinds }: CardProps): JSX.Element {
  const dossier = useDossier(playing);
  return (
    dossier.card ?? (
      <Card label="Results" kind="standings">
        <StandingsBody playing={playing} />
        <div class="row">
          <button class="primary" onClick={() => shell.rematch()}>
            Rematch
          </button>
          {dossier.button}
          {onShowMinds && <button onClick={onShowMinds}>Minds</button>}
          <button onClick={() => shell.leave()}>{wayBack(shell) ?? 'Menu'}</button>
        </div>
      </Card>
    )
  );
}

export function PauseCard({ shell, playing, onShowMinds }: CardProps): JSX.Element {
  const dossier = useDossier(playing);
  const settings = useSettings(shell, playing);
  const scores = useScores(playing);
  return (
    dossier.card ??
    scores.card ??
    settings.card ?? (
      <Card label="Paused" kind="pause">
        <h2>Paused</h2>
        <button class="primary" data-back onClick={() => (playing.paused.value = false)}>
          Resume
        </button>
        {dossier.button}
        {onShowMinds && <button onClick={onShowMinds}>See their memories</button>}
        <div class="pair">
          {scores.button}
          {settings.button}
        </div>
        <button onClick={() => shell.rematch()}>Restart</button>
        <button onClick={() => shell.leave()}>{wayBack(shell) ?? 'Quit to menu'}</button>
        {playing.players.length > 0 && <KeyHelp controls={playing.devices.controls} />}
      </Card>
    )
  );
}
