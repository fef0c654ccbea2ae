import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { KeyHelp } from '../key-help.tsx';
import { Card, StandingsBody, useScores, useSettings, type CardProps } from '../match-cards.tsx';
import { PlayScreen, type PlayScreenProps } from '../play-screen.tsx';
import { follow } from '../shell.ts';
import { Invitation, LinkStatus, Seats, type RoomProps } from './room-parts.tsx';

function RoomCard({ shell, playing, onShowMinds, ...room }: CardProps & RoomProps): JSX.Element {
  const settings = useSettings(shell, playing);
  const scores = useScores(playing);
  return (
    scores.card ??
    settings.card ?? (
      <Card label="Room" kind="pause">
        <h2>Room</h2>
        <p>The match goes on.</p>
        <button class="primary" data-back onClick={() => (playing.paused.value = false)}>
          Back to the match
        </button>
        {onShowMinds && <button onClick={onShowMinds}>See their memories</button>}
        <div class="pair">
          {scores.button}
          {settings.button}
        </div>
        <button onClick={() => shell.leave()}>Leave the room</button>
        <Invitation {...room} />
        {playing.players.length > 0 && <KeyHelp controls={playing.devices.controls} />}
      </Card>
    )
  );
}

function RoomResults({ shell, playing, onShowMinds, visit }: CardProps & RoomProps): JSX.Element {
  const { seat, isHost, isReady, startsInSeconds } = visit.room.value!;
  return (
    <Card label="Results" kind="standings">
      <StandingsBody playing={playing} />
      <details class="next-seats">
        <summary>Seats for the next match</summary>
        <Seats visit={visit} />
      </details>
      <div class="row">
        {(seat !== null || isHost) && (
          <button class="primary" disabled={isReady} onClick={() => visit.send({ type: 'start' })}>
            Rematch
          </button>
        )}
        {onShowMinds && <button onClick={onShowMinds}>See what they learned</button>}
        <button onClick={() => shell.leave()}>Leave</button>
        <span role="status">{startsInSeconds !== null && `Rematch in ${startsInSeconds} s`}</span>
      </div>
    </Card>
  );
}

/** The usual screen over a match, with cards for a match that others share. */
export function RoomPlayScreen({ shell, playing, visit, inviteOrigin }: PlayScreenProps & RoomProps): JSX.Element {
  follow(playing);
  const mirror = visit.mirror.value!;
  const { seats, watching } = visit.room.value!;
  const cards = useMemo(() => {
    const room = { visit, inviteOrigin };
    return {
      pauseLabel: 'Room',
      PauseCard: (props: CardProps) => <RoomCard {...props} {...room} />,
      Results: (props: CardProps) => <RoomResults {...props} {...room} />,
    };
  }, [visit, inviteOrigin]);
  // The panels start afresh with each match, and once there are minds to show.
  const key = useMemo(() => ({}), [playing.match, mirror.knowsMinds]);
  const away = seats.filter(({ holder }) => holder === 'away').map(({ name }) => name);
  const behind =
    playing.players.length === 0 && watching !== 'minds' ? mirror.match.mode.netplay!.spectatorDelaySeconds : 0;
  const remarks = [
    behind > 0 && `You are watching ${behind} s behind the players.`,
    away.length > 0 && `A bot is standing in for ${away.join(', ')}.`,
  ].filter(Boolean);
  const showsRemarks = remarks.length > 0 && visit.status.value.kind === 'connected' && !mirror.isOver;
  return (
    <>
      <PlayScreen
        key={key}
        shell={shell}
        playing={playing}
        isOver={mirror.isOver}
        cards={cards}
        hidesMinds={!mirror.knowsMinds}
      />
      {showsRemarks && (
        <p class="link-status" role="status">
          {remarks.join(' ')}
        </p>
      )}
      <LinkStatus visit={visit} />
    </>
  );
}
