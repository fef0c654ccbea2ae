import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { levelToDocument } from '../../level/formats/native.ts';
import type { CreateRequest } from '../../net/protocol.ts';
import type { Field } from '../../render/mode-view.ts';
import { FieldInput } from '../field-input.tsx';
import { useGameChoice } from '../game-choice.tsx';
import type { GameEntry, Shell } from '../shell.ts';

const ROOM_FIELDS: readonly Field[] = [
  { key: 'entry', label: 'Who can join', choices: { code: 'By code only', anyone: 'Anyone' }, initial: 'code' },
  {
    key: 'watching',
    label: 'Spectators',
    choices: { match: 'Allowed', minds: 'With minds', none: 'None' },
    initial: 'match',
  },
];

interface HostFormProps {
  shell: Shell;
  games: readonly GameEntry[];
  onHost: (request: Omit<CreateRequest, 'name'>) => void;
}

export function HostForm({ shell, games, onHost }: HostFormProps): JSX.Element {
  const { game, level, choices, opener, gamePicker, fields } = useGameChoice(shell, games);
  const [room, setRoom] = useState(Object.fromEntries(ROOM_FIELDS.map(({ key, initial }) => [key, initial])));
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    onHost({
      mode: game.mode.name,
      level: level && levelToDocument(level),
      settings: game.view.settingsFor(choices, true, 1),
      listed: room.entry === 'anyone',
      watching: room.watching as NonNullable<CreateRequest['watching']>,
    });
  };
  return (
    <>
      <form class="panel" aria-label="Host a room" onSubmit={submit} {...opener.dropTarget}>
        <h2>Host a room</h2>
        {gamePicker}
        <div class="fields">
          {fields}
          {ROOM_FIELDS.map((field) => (
            <FieldInput
              key={field.key}
              field={field}
              value={room[field.key]}
              onChange={(value) => setRoom({ ...room, [field.key]: value })}
            />
          ))}
        </div>
        <p class="hint">Bots play the seats that nobody takes. Your own levels reach the others by themselves.</p>
        <div class="row">
          <button type="submit" class="primary">
            Open the room
          </button>
          <button type="button" onClick={opener.pick}>
            Open a level file…
          </button>
        </div>
      </form>
      {opener.panels}
    </>
  );
}
