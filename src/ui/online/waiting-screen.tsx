import type { JSX } from 'preact';
import type { Shell } from '../shell.ts';
import { titleOf } from './room-list.tsx';
import { Invitation, LinkStatus, Seats, type RoomProps } from './room-parts.tsx';

/** A room before its first match. */
export function WaitingScreen({ shell, visit, inviteOrigin }: RoomProps & { shell: Shell }): JSX.Element {
  const room = visit.room.value!;
  const { isHost, host, startsInSeconds } = room;
  return (
    <div class="online waiting">
      <section class="panel" aria-label="Room">
        <h2>{titleOf(room, shell.games)}</h2>
        <Invitation visit={visit} inviteOrigin={inviteOrigin} />
        <Seats visit={visit} />
        <div class="row">
          {isHost && (
            <button class="primary" onClick={() => visit.send({ type: 'start' })}>
              Start
            </button>
          )}
          <button onClick={() => visit.leave()}>Leave</button>
          <span role="status">
            {startsInSeconds === null ? !isHost && `Waiting for ${host} to start` : `Starts in ${startsInSeconds} s`}
          </span>
        </div>
      </section>
      <LinkStatus visit={visit} />
    </div>
  );
}
