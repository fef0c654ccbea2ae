import { effect, signal, untracked } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Lobby } from '../net/lobby.ts';
import type { Visit } from '../net/visit.ts';
import { LobbyScreen } from '../ui/online/lobby-screen.tsx';
import { RoomPlayScreen } from '../ui/online/room-play-screen.tsx';
import { WaitingScreen } from '../ui/online/waiting-screen.tsx';
import type { Shell } from '../ui/shell.ts';
import { VisitFeed } from './visit-feed.ts';

/** In the tab's own storage, which outlasts a reload and is not shared with a second player's tab. */
const SEAT_KEY = 'grudge-seat-1';

const lobby = new Lobby(new URL('.', location.href).href);
const current = signal<Visit>();
const inviteOrigin = signal<string>();

/** Without storage, a reload merely loses the seat. */
function withTabStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

/** Follows a visit: onto the stage when its first match begins, and back to the lobby when it ends. */
function attend(shell: Shell, visit: Visit): void {
  const tool = shell.tools.find(({ key }) => key === 'online')!;
  let staged: Promise<void> | undefined;
  const feed = new VisitFeed(visit);
  const stage = (mode: string): Promise<void> => {
    const game = shell.games.find((entry) => entry.mode.name === mode)!;
    return shell.join(game, feed, tool, (props) => (
      <RoomPlayScreen {...props} visit={visit} inviteOrigin={inviteOrigin.value} />
    ));
  };
  current.value = visit;
  const stopFollowing = effect(() => {
    const [status, room, mirror, token] = [visit.status.value, visit.room.value, visit.mirror.value, visit.token.value];
    untracked(() => {
      if (status.kind !== 'ended') {
        withTabStorage((storage) => storage.setItem(SEAT_KEY, token));
        if (room && !location.search.includes(room.code)) history.replaceState(null, '', `?online&room=${room.code}`);
        if (mirror) staged ??= stage(mirror.match.mode.name);
        return;
      }
      stopFollowing();
      withTabStorage((storage) => storage.removeItem(SEAT_KEY));
      history.replaceState(null, '', '?online');
      current.value = undefined;
      if (status.reason) shell.notices.warn(status.reason);
      void staged?.then(() => feed.isDisposed || shell.leave());
    });
  });
}

export function OnlineScreen({ shell }: { shell: Shell }): JSX.Element {
  const invitedTo = new URLSearchParams(location.search).get('room') ?? '';
  const [token, setToken] = useState(() => {
    const stored = withTabStorage((storage) => storage.getItem(SEAT_KEY));
    return !current.peek() && stored?.startsWith(`${invitedTo}:`) ? stored : undefined;
  });
  useEffect(() => {
    void lobby.list().then(
      (listing) => (inviteOrigin.value = listing?.inviteOrigin),
      () => {},
    );
    if (!token) return;
    // If the seat has gone, the lobby offers the room as it would to anyone with the link.
    void lobby
      .resume(token)
      .then(
        (visit) => attend(shell, visit),
        () => {},
      )
      .finally(() => setToken(undefined));
  }, []);

  const visit = current.value;
  if (visit?.room.value) return <WaitingScreen shell={shell} visit={visit} inviteOrigin={inviteOrigin.value} />;
  if (visit || token)
    return (
      <p class="starting" role="status">
        Entering the room…
      </p>
    );
  return (
    <LobbyScreen shell={shell} lobby={lobby} invitedTo={invitedTo} onEnter={(entered) => attend(shell, entered)} />
  );
}
