import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { BoutResult } from '../../lab/bout.ts';
import { defineDuel, MAX_WARM } from '../../lab/duel.ts';
import { builtInLevel, listBuiltInLevels } from '../../level/built-in.ts';
import { messageOf } from '../../level/input-error.ts';
import type { Choices, Field } from '../../render/mode-view.ts';
import { FieldInput } from '../field-input.tsx';
import type { Shell } from '../shell.ts';
import { ToolHeader } from '../tool-header.tsx';
import { BrainPicker, specOf, type BrainChoice } from './brain-picker.tsx';
import { DuelProgress, type Run } from './duel-progress.tsx';
import './lab.css';
import { runDuel } from './run-duel.ts';

const ARENAS = listBuiltInLevels('arena');
const FIELDS: readonly Field[] = [
  {
    key: 'level',
    label: 'Arena',
    choices: Object.fromEntries(ARENAS.map(({ name, title }) => [name, title])),
    initial: ARENAS[0].name,
  },
  { key: 'rules', label: 'Rules', choices: { teams: 'Two teams', ffa: 'Free-for-all' }, initial: 'teams' },
  { key: 'size', label: 'Bots a side', min: 1, max: 64, initial: 4 },
  { key: 'matches', label: 'Matches', min: 2, max: 2000, initial: 40 },
  { key: 'minutes', label: 'Minutes each', min: 1, max: 60, initial: 5 },
  { key: 'warm', label: 'Warm-ups', min: 0, max: MAX_WARM, initial: 0 },
  { key: 'seed', label: 'Seed', min: 0, max: 2 ** 32 - 1, initial: 1 },
];

/** The command that gives the same result. */
function commandFor(brains: readonly string[], choices: Choices): string {
  const changed = FIELDS.filter(({ key, initial }) => choices[key] !== initial);
  const flags = changed.map(({ key }) => (key === 'rules' ? '--ffa' : `--${key} ${choices[key]}`));
  return ['grudge duel', ...brains, ...flags].join(' ');
}

/** Compares two brains, with the code of `grudge duel`. */
export function LabScreen({ shell }: { shell: Shell }): JSX.Element {
  const [first, setFirst] = useState<BrainChoice>({ name: 'memory', options: '' });
  const [second, setSecond] = useState<BrainChoice>({ name: 'amnesiac', options: '' });
  const [choices, setChoices] = useState<Choices>(Object.fromEntries(FIELDS.map(({ key, initial }) => [key, initial])));
  const [run, setRun] = useState<Run>();
  const [isRunning, setRunning] = useState(false);
  const canceller = useRef<AbortController | undefined>(undefined);
  useEffect(() => () => canceller.current?.abort(), []);

  const start = async (): Promise<void> => {
    canceller.current = new AbortController();
    setRunning(true);
    try {
      const { level, rules, ...numbers } = choices;
      const brains: [string, string] = [specOf(first), specOf(second)];
      const duel = defineDuel({ ...numbers, brains, level: builtInLevel(String(level))!, freeForAll: rules === 'ffa' });
      const command = commandFor(brains, choices);
      let results: BoutResult[] = [];
      setRun({ duel, command, results });
      await runDuel(duel, canceller.current.signal, (result) =>
        setRun({ duel, command, results: (results = [...results, result]) }),
      );
    } catch (error) {
      setRun(undefined);
      shell.notices.warn(messageOf(error));
    }
    setRunning(false);
  };

  return (
    <div class="tool lab">
      <ToolHeader title="The lab" onLeave={() => shell.leave()}>
        What is memory worth? Two brains share one body and one aim, and differ only in what they know.
      </ToolHeader>
      <form
        class="panel"
        onSubmit={(event) => {
          event.preventDefault();
          if (!isRunning) void start();
        }}
      >
        <BrainPicker label="First brain" choice={first} onChange={setFirst} />
        <BrainPicker label="Second brain" choice={second} onChange={setSecond} />
        <div class="fields">
          {FIELDS.map((field) => (
            <FieldInput
              key={field.key}
              field={field}
              value={choices[field.key]}
              onChange={(value) => setChoices({ ...choices, [field.key]: value })}
            />
          ))}
        </div>
        <div class="row">
          <button type="submit" class="primary" disabled={isRunning}>
            Run the duel
          </button>
          <button type="button" disabled={!isRunning} onClick={() => canceller.current?.abort()}>
            Cancel
          </button>
        </div>
      </form>
      <DuelProgress run={run} isRunning={isRunning} />
    </div>
  );
}
