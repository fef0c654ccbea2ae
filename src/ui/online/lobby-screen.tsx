import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { messageOf } from '../../level/input-error.ts';
import { formatCode, serverPage, type Lobby } from '../../net/lobby.ts';
import { ONLINE_MODES, MAX_NAME_LENGTH, type ListedRoom } from '../../net/protocol.ts';
import type { Visit } from '../../net/visit.ts';
import type { Shell } from '../shell.ts';
import '../styles/online.css';
import { HostForm } from './host-form.tsx';
import { LineForm } from './line-form.tsx';
import { usePlayerName } from './player-name.ts';
import { RoomList } from './room-list.tsx';

const REFRESH_MS = 3000;

type Listing = { rooms: readonly ListedRoom[]; problem?: string } | 'unknown' | 'no server';

function useListing(lobby: Lobby): Listing {
  const [listing, setListing] = useState<Listing>('unknown');
  useEffect(() => {
    const refresh = (): void =>
      void lobby.list().then(
        (found) => setListing(found ?? 'no server'),
        (error: unknown) => setListing({ rooms: [], problem: messageOf(error) }),
      );
    refresh();
    const timer = listing === 'no server' ? undefined : setInterval(() => document.hidden || refresh(), REFRESH_MS);
    return () => clearInterval(timer);
  }, [listing === 'no server']);
  return listing;
}

/** Goes to the other server's own page, so that the two always agree on their version. */
function AddressForm({ shell }: { shell: Shell }): JSX.Element {
  const go = (address: string): void => {
    try {
      location.assign(serverPage(address));
    } catch (error) {
      shell.notices.warn(messageOf(error));
    }
  };
  return (
    <LineForm label="Another server's address" placeholder="192.168.1.20:5870" onSubmit={go}>
      <button type="submit">Go</button>
    </LineForm>
  );
}

interface LobbyScreenProps {
  shell: Shell;
  lobby: Lobby;
  /** The code in the link that opened the page, if any. */
  invitedTo: string;
  onEnter: (visit: Visit) => void;
}

export function LobbyScreen({ shell, lobby, invitedTo, onEnter }: LobbyScreenProps): JSX.Element {
  const listing = useListing(lobby);
  const name = usePlayerName(shell.shelf);
  const nameInput = useRef<HTMLInputElement>(null);
  const lastWarning = useRef('');
  const [isBusy, setIsBusy] = useState(false);
  const games = shell.games.filter(({ mode }) => ONLINE_MODES.some(({ name }) => name === mode.name));

  const enter = (way: (name: string) => Promise<Visit>): void => {
    if (isBusy || !nameInput.current!.reportValidity()) return;
    name.keep();
    setIsBusy(true);
    shell.notices.dismiss(lastWarning.current);
    way(name.value).then(onEnter, (error: unknown) => {
      shell.notices.warn((lastWarning.current = messageOf(error)));
      setIsBusy(false);
    });
  };
  const join = (code: string, spectate: boolean): void =>
    enter((player) => lobby.join(code, { name: player, spectate }));
  const leave = (): void => void (isBusy || shell.leave());
  const nameField = (
    <label class="field name">
      <span>Your name</span>
      <input
        ref={nameInput}
        type="text"
        autofocus
        required
        pattern=".*\S.*"
        maxLength={MAX_NAME_LENGTH}
        value={name.value}
        onInput={({ currentTarget }) => name.set(currentTarget.value)}
      />
    </label>
  );

  return (
    <div class="online" aria-busy={isBusy}>
      <header>
        <h1>Play together</h1>
        {typeof listing === 'object' && nameField}
        <button data-back onClick={leave}>
          Menu
        </button>
      </header>
      {listing === 'no server' && (
        <section class="panel" aria-label="Join a server">
          <h2>Join a friend</h2>
          <AddressForm shell={shell} />
          <p class="hint">
            This page is not served with rooms. To host, stop it and run <kbd>grudge serve</kbd>, which prints the
            address to give your friends.
          </p>
        </section>
      )}
      {typeof listing === 'object' && (
        <>
          <section class="panel" aria-label="Join a room">
            <h2>{invitedTo ? 'You are invited to a room' : 'Join a room'}</h2>
            <LineForm
              label="Room code"
              placeholder="7KQ2-MX9D-4HTP"
              initial={formatCode(invitedTo)}
              onSubmit={(code, button) => join(code, button === 'watch')}
            >
              <button type="submit" class={invitedTo ? 'primary' : undefined}>
                Join
              </button>
              <button type="submit" value="watch">
                Watch
              </button>
            </LineForm>
            <h3>Quick match</h3>
            <div class="row">
              {games.map(({ mode, view }) => (
                <button
                  key={mode.name}
                  aria-label={`Quick match: ${view.title}`}
                  onClick={() => enter((player) => lobby.quickMatch(mode.name, player))}
                >
                  {view.title}
                </button>
              ))}
            </div>
            <h3>Public rooms</h3>
            {listing.problem ? (
              <p class="problem" role="alert">
                {listing.problem}
              </p>
            ) : (
              <RoomList rooms={listing.rooms} games={games} onJoin={join} />
            )}
          </section>
          <div class="column">
            <HostForm
              shell={shell}
              games={games}
              onHost={(request) => enter((player) => lobby.create({ ...request, name: player }))}
            />
            <section class="panel">
              <AddressForm shell={shell} />
            </section>
          </div>
        </>
      )}
    </div>
  );
}
