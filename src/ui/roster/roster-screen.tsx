import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { countOf } from '../../math/wording.ts';
import { PERSONALITIES, type PersonalityName } from '../../modes/deathmatch/personalities.ts';
import { cssColour, teamColour } from '../../render/palette.ts';
import { describeStorageFailure } from '../../storage/database.ts';
import type { Shell } from '../shell.ts';
import { ToolHeader } from '../tool-header.tsx';
import { listRivals, type Rival } from './rivals.ts';
import './roster.css';

/** `face` is drawn on a 40 by 40 grid. */
const NATURES: Readonly<Record<PersonalityName, { habit: string; face: string }>> = {
  bold: {
    habit: 'Runs toward gunfire, and overrates its chances.',
    face: 'M11 15l6 2M29 15l-6 2M12 24q8 8 16 0z',
  },
  vengeful: {
    habit: 'Forgets little, and goes looking for whoever killed it.',
    face: 'M11 13l7 5M29 13l-7 5M14 28q6-4 12 0',
  },
  forgetful: { habit: 'Loses what it learns, and has to look again.', face: 'M14 15v1M26 17v1M14 27q3-3 6 0t6 0' },
  timid: { habit: 'Keeps to company, and away from rooms that hurt.', face: 'M11 18l6-3M29 18l-6-3M17 27h6' },
  gossip: {
    habit: 'Tells its team everything, old news too.',
    face: 'M11 16q3-3 6 0M23 16q3-3 6 0M20 23a3 3.5 0 1 0 .1 0',
  },
};

function describeMemory({ arenasKnown, sorestSpot }: Rival): string {
  if (sorestSpot) return `Has not forgotten ${sorestSpot.sector}, in ${sorestSpot.arena}.`;
  return arenasKnown === 0 ? 'Has yet to play.' : `Remembers ${countOf(arenasKnown, 'arena')}.`;
}

function RivalCard({ rival }: { rival: Rival }): JSX.Element {
  const { name, personality, team, killedMe, killedByMe } = rival;
  const { habit, face } = NATURES[personality];
  const kills = killedMe + killedByMe;
  return (
    <li class="panel" style={{ '--colour': cssColour(teamColour(team)) }}>
      <svg viewBox="0 0 40 40" aria-hidden="true">
        <rect width="40" height="40" rx={team === 0 ? 20 : 6} />
        <path d={face} />
      </svg>
      <h2>
        {name}{' '}
        <small>
          {PERSONALITIES[personality].label} {team === 0 ? 'teammate' : 'opponent'}
        </small>
      </h2>
      <p>{habit}</p>
      {kills === 0 ? (
        <p class="tally">No blood spilt</p>
      ) : (
        <p class="tally fought" style={{ '--share': killedMe / kills }}>
          <span>
            You <b>{killedMe}</b>
          </span>{' '}
          <span>
            {name} <b>{killedByMe}</b>
          </span>
        </p>
      )}
      <small>{describeMemory(rival)}</small>
    </li>
  );
}

/** The deathmatch's named bots, and the player's rivalry with each. */
export function RosterScreen({ shell }: { shell: Shell }): JSX.Element {
  const [rivals, setRivals] = useState<Rival[]>([]);
  useEffect(() => {
    void shell.memories
      .load()
      .catch((error: unknown) => {
        shell.notices.warn(`The bots' memories cannot be read: ${describeStorageFailure(error)}.`);
        return [];
      })
      .then((stored) => setRivals(listRivals(stored)));
  }, []);
  return (
    <div class="tool roster">
      <ToolHeader title="Roster" onLeave={() => shell.leave()}>
        The kills are as each bot remembers them, over every arena. In a free-for-all, your teammates count them too.
      </ToolHeader>
      <ul aria-label="Bots">
        {rivals.map((rival) => (
          <RivalCard key={rival.name} rival={rival} />
        ))}
      </ul>
    </div>
  );
}
