import type { JSX } from 'preact';
import { cssColour, HEAT_SCALE } from '../../render/palette.ts';
import { Chips } from '../../ui/chips.tsx';
import { DataTable } from '../../ui/data-table.tsx';
import { isUnfair } from '../simulation/fairness.ts';
import { SIMULATED_MATCHES, type Findings } from '../simulation/simulation.ts';
import type { Studio } from '../studio.ts';
import type { Workspace } from '../workspace.ts';
import { Section } from './controls.tsx';

const MOST_SPAWNS = 24;
const LAYERS = [
  { value: 'kills', label: 'Kills' },
  { value: 'traffic', label: 'Traffic' },
] as const;

function verdictOf({ spawns }: Findings): string {
  const unfair = spawns.filter(isUnfair);
  if (unfair.length > 0)
    return unfair
      .slice(0, 3)
      .map(({ x, y, verdict }) => `The spawn at ${x}, ${y} is ${verdict}.`)
      .join(' ');
  if (spawns.filter(({ verdict }) => verdict === 'fair').length < 2)
    return 'Too few lives were played to compare the spawns.';
  return 'No spawn stands out as unfair.';
}

function SpawnTable({ findings }: { findings: Findings }): JSX.Element {
  const rows = findings.spawns.slice(0, MOST_SPAWNS).map((spawn) => ({
    key: `${spawn.x}, ${spawn.y}`,
    cells: [`${spawn.x}, ${spawn.y}`, spawn.lives, spawn.deaths > 0 ? (spawn.kills / spawn.deaths).toFixed(2) : '–'],
    ...(isUnfair(spawn) && { marked: true, colour: 0xff6fae }),
  }));
  return (
    <details>
      <summary>Each spawn</summary>
      <DataTable label="Spawns" table={{ columns: ['Spawn', 'Lives', 'Kills a death'], rows }} />
    </details>
  );
}

export function SimulationPanel({
  studio,
  workspace: { simulation, editor },
}: {
  studio: Studio;
  workspace: Workspace;
}): JSX.Element {
  const { layer } = simulation;
  const [findings, isRunning] = [simulation.findings.value, simulation.isRunning.value];
  return (
    <Section title="Simulation">
      {!findings && !isRunning && (
        <p class="hint">
          Bots play {SIMULATED_MATCHES} matches, to show where the kills and the traffic fall and which spawn is unfair.
        </p>
      )}
      <div class="row">
        <button onClick={() => (isRunning ? simulation.stop() : void studio.attempt(() => studio.simulate()))}>
          {isRunning ? 'Stop' : 'Simulate'}
        </button>
        {isRunning && <progress aria-label="Matches played" max={SIMULATED_MATCHES} value={findings?.matches ?? 0} />}
        {!isRunning && findings && <button onClick={() => simulation.clear()}>Clear</button>}
      </div>
      {findings && (
        <>
          <Chips label="Heat map" chips={LAYERS} chosen={layer.value} onChoose={(chosen) => (layer.value = chosen)}>
            <span class="heat-scale">
              few <i style={{ background: `linear-gradient(to right, ${HEAT_SCALE.map(cssColour).join()})` }} /> many
            </span>
          </Chips>
          <p role="status">
            After {findings.matches} {findings.matches === 1 ? 'match' : 'matches'}: {verdictOf(findings)}
          </p>
          {findings.sheet.cells !== editor.sheet.value.cells && <p class="hint">The arena has been edited since.</p>}
          <SpawnTable findings={findings} />
        </>
      )}
    </Section>
  );
}
