import type { JSX } from 'preact';
import { Swatch } from '../../ui/data-table.tsx';
import { sectorTint } from '../canvas/looks.ts';
import { renameSector, unusedSectorName } from '../edits.ts';
import { findAllSectors } from '../kinds/arena-sectors.ts';
import type { SectorPlace } from '../kinds/sector-places.ts';
import type { Studio } from '../studio.ts';
import type { Workspace } from '../workspace.ts';
import { NameInput, Section } from './controls.tsx';

const MOST_LISTED = 40;

export function SectorsPanel({ studio, workspace }: { studio: Studio; workspace: Workspace }): JSX.Element {
  const { editor, viewport, sectorPlaces } = workspace;
  const [places, ink] = [sectorPlaces.value, editor.ink.value];
  const chosen = 'sector' in ink ? ink.sector : undefined;
  const isCrowded = places.length > MOST_LISTED;
  const middle = isCrowded && viewport.view.value && viewport.spotAt(viewport.width / 2, viewport.height / 2);
  const remoteness = ({ x, y }: SectorPlace): number => (middle ? (x - middle.x) ** 2 + (y - middle.y) ** 2 : 0);
  const listed = places
    .toSorted((a, b) => remoteness(a) - remoteness(b))
    .slice(0, MOST_LISTED)
    .sort((a, b) => a.name.localeCompare(b.name));
  const chooseNew = (): void => {
    editor.catchUp();
    editor.chooseInk({ sector: unusedSectorName(editor.sheet.value) });
  };
  return (
    <Section title="Sectors">
      <p class="hint">
        The rooms that bots remember. Choose one to rename or paint it.
        {isCrowded && ` These ${MOST_LISTED} of ${places.length} are nearest the middle of the view.`}
      </p>
      <div class="sectors">
        {listed.map((place) => (
          <button
            key={place.name}
            aria-pressed={place.name === chosen}
            onClick={() => {
              editor.chooseInk({ sector: place.name });
              viewport.reveal(place);
            }}
          >
            <Swatch colour={sectorTint(place.name, true)} />
            {place.name}
          </button>
        ))}
      </div>
      {chosen !== undefined &&
        (places.some(({ name }) => name === chosen) ? (
          <NameInput
            label="Sector name"
            value={chosen}
            onName={(text) => void studio.attempt(() => renameSector(editor, chosen, text))}
          />
        ) : (
          <p class="hint">Paint some floor to make it the sector "{chosen}".</p>
        ))}
      <div class="row">
        <button onClick={chooseNew}>New sector</button>
        <button
          title="Find every sector afresh from the walls"
          onClick={() => void studio.attempt(() => editor.changeSheet(findAllSectors))}
        >
          Find again
        </button>
      </div>
    </Section>
  );
}
