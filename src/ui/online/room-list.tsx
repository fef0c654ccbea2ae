import type { JSX } from 'preact';
import type { ListedRoom, Phase } from '../../net/protocol.ts';
import type { GameEntry } from '../shell.ts';

const PHASES: Record<Phase, string> = { waiting: 'waiting', playing: 'playing', over: 'between matches' };

interface RoomListProps {
  rooms: readonly ListedRoom[];
  games: readonly GameEntry[];
  onJoin: (code: string, spectate: boolean) => void;
}

export function titleOf({ mode, title }: ListedRoom, games: readonly GameEntry[]): string {
  return `${games.find((game) => game.mode.name === mode)?.view.title} · ${title}`;
}

export function RoomList({ rooms, games, onJoin }: RoomListProps): JSX.Element {
  if (rooms.length === 0) return <p class="hint">No public room is open. Start a quick match, or host one.</p>;
  return (
    <ul class="room-list" aria-label="Public rooms">
      {rooms.map((room) => (
        <li key={room.code}>
          <div>
            <b>{titleOf(room, games)}</b>
            <small>
              <bdi>{room.host}</bdi> · {room.players} of {room.places} · {PHASES[room.phase]}
            </small>
          </div>
          <button disabled={room.players >= room.places} onClick={() => onJoin(room.code, false)}>
            Join
          </button>
          <button disabled={room.watching === 'none'} onClick={() => onJoin(room.code, true)}>
            Watch
          </button>
        </li>
      ))}
    </ul>
  );
}
