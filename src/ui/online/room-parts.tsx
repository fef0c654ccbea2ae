import type { JSX } from 'preact';
import { formatCode } from '../../net/lobby.ts';
import type { Visit } from '../../net/visit.ts';
import { teamColour } from '../../render/palette.ts';
import { Swatch } from '../data-table.tsx';

export interface RoomProps {
  visit: Visit;
  /** Where other machines reach the server. */
  inviteOrigin: string | undefined;
}

/** The link is selected rather than copied, because plain http has no clipboard. */
export function Invitation({ visit, inviteOrigin }: RoomProps): JSX.Element {
  const { code } = visit.room.value!;
  const isLoopback = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
  const link = `${(isLoopback && inviteOrigin) || location.origin}${location.pathname}?online&room=${code}`;
  return (
    <label class="field invitation">
      <span>
        Invite with this link, or the code <b>{formatCode(code)}</b>
      </span>
      <input type="text" readOnly value={link} onFocus={({ currentTarget }) => currentTarget.select()} />
    </label>
  );
}

/** Who sits where. A click on a bot takes its seat. */
export function Seats({ visit }: { visit: Visit }): JSX.Element {
  const { seats, seat: own, spectators, players, places, watching } = visit.room.value!;
  return (
    <>
      <ul class="seats" aria-label="Seats">
        {seats.map(({ name, team, holder }, seat) => (
          <li key={seat}>
            <button
              class={seat === own ? 'own' : holder}
              disabled={holder !== 'bot' || (own === null && players >= places)}
              onClick={() => visit.send({ type: 'sit', seat })}
            >
              <Swatch colour={teamColour(team)} />
              <bdi>{name}</bdi> <small>{seat === own ? 'you' : holder === 'player' ? '' : holder}</small>
            </button>
          </li>
        ))}
      </ul>
      <p class="hint">
        {own === null && 'You are watching. '}Click a bot to take its seat.
        {spectators > 0 && ` ${spectators} watching.`}
        {watching === 'minds' && " Spectators see this room live, with the bots' minds."}
      </p>
    </>
  );
}

/** Says so while the connection is down. */
export function LinkStatus({ visit }: { visit: Visit }): JSX.Element | null {
  const status = visit.status.value;
  if (status.kind !== 'returning') return null;
  return (
    <p class="link-status problem" role="status">
      Connection lost. Trying to get back{status.secondsLeft > 0 && ` for ${status.secondsLeft} s more`}…
      {visit.room.value?.seat !== null && ' A bot holds your seat.'}
    </p>
  );
}
