import { centreX, centreY } from '../../../../level/grid.ts';
import { drawLines } from '../../../../render/annotations.ts';
import type { Point } from '../../../../render/camera.ts';
import { HATCHED } from '../../../../render/grid-scenery.ts';
import type { MindFocus, MindReport } from '../../../../render/mode-view.ts';
import { ERROR_SCALE, HEAT_SCALE, heatColour, WHITE } from '../../../../render/palette.ts';
import type { Deathmatch } from '../../mode.ts';
import { paintSectors, PRIORITY, type Scene } from '../scene.ts';
import { secondsWatched } from './knowledge.ts';
import { believed, formatBelief, SHOWN_FACTS, type ShownFactKey } from './room-facts.ts';
import { poolRecords, teamOf, truthBySector } from './truth.ts';

/** A sector narrower than these on the screen goes without its name, and then without its figure. */
const NAME_PIXELS = 58;
const FIGURE_PIXELS = 26;

export function knowersOf(game: Deathmatch, { bot, scope }: MindFocus): number[] {
  return scope === 'team' ? teamOf(game, bot) : [bot];
}

interface Heat {
  /** By sector; NaN where unknown. */
  readonly values: readonly number[];
  readonly low: number;
  readonly high: number;
  readonly colours: readonly number[];
}

function measureHeat(game: Deathmatch, focus: MindFocus): Heat {
  const { minds } = game;
  if (focus.about !== undefined) {
    const values = secondsWatched(game, focus.about);
    return { values, low: 0, high: Math.max(1, ...values.filter(Boolean)), colours: HEAT_SCALE };
  }
  const fact = focus.fact as ShownFactKey;
  const truth = truthBySector(game, focus.bot, fact);
  const beliefs = truth.map(() => NaN);
  for (const record of poolRecords(minds.RoomMemory, knowersOf(game, focus))) {
    beliefs[minds.RoomMemory.place[record]] = believed(minds, record, fact);
  }
  const largest = (values: readonly number[]): number =>
    values.reduce((most, value) => Math.max(most, Math.abs(value) || 0), SHOWN_FACTS[fact].leastTop);
  if (focus.layer === 'error') {
    const values = beliefs.map((belief, sector) => belief - truth[sector]);
    return { values, low: -largest(values), high: largest(values), colours: ERROR_SCALE };
  }
  // One scale for both, so that the same colour means the same amount.
  const high = largest([...beliefs, ...truth]);
  return { values: focus.layer === 'truth' ? truth : beliefs, low: 0, high, colours: HEAT_SCALE };
}

function formatHeat(value: number, { fact, layer, about }: MindFocus): string {
  if (Number.isNaN(value)) return '?';
  if (about !== undefined) return `${Math.ceil(value)} s`;
  const size = formatBelief(Math.abs(value), fact as ShownFactKey);
  return layer === 'error' && Number(size) > 0 ? `${value > 0 ? '+' : '−'}${size}` : size;
}

export function describeScale(game: Deathmatch, focus: MindFocus): MindReport['scale'] {
  const { low, high, colours } = measureHeat(game, focus);
  if (focus.about !== undefined) return { low: '0', high: `${formatHeat(high, focus)} watched there`, colours };
  const { unit } = SHOWN_FACTS[focus.fact as ShownFactKey];
  if (focus.layer !== 'error') return { low: '0', high: `${formatHeat(high, focus)} ${unit}`, colours };
  return { low: `too few: ${formatHeat(low, focus)}`, high: `${formatHeat(high, focus)}: too many`, colours };
}

/** The edges of a sector's cells that face out of it. */
function traceOutline({ minds: { terrain, sectors } }: Deathmatch, sector: number): Point[][] {
  const { grid } = terrain;
  const inside = new Set(sectors.cellsOf[sector]);
  return sectors.cellsOf[sector].flatMap((cell) => {
    const [x, y] = [centreX(grid, cell), centreY(grid, cell)];
    return [
      [1, 0],
      [-1, 0],
      [0, 1],
      [0, -1],
    ]
      .filter(([dx, dy]) => !inside.has(cell + dx + dy * grid.width))
      .map(([dx, dy]) => [-1, 1].map((end) => ({ x: x + (dx + end * dy) / 2, y: y + (dy + end * dx) / 2 })));
  });
}

/** Tints and labels each sector by belief, truth or error. */
export class HeatMap {
  private readonly scene: Scene;
  /** Each sector's colour as last painted; repainting a large floor is slow. */
  private painted: number[] = [];
  private outline: { sector: number; lines: Point[][] } | undefined;

  constructor(scene: Scene) {
    this.scene = scene;
  }

  clear(): void {
    this.painted = [];
    paintSectors(this.scene);
  }

  draw(focus: MindFocus): void {
    const { game, scenery, stage } = this.scene;
    const { terrain, sectors } = game.minds;
    const { values, low, high, colours } = measureHeat(game, focus);
    const tints = values.map((value) =>
      Number.isNaN(value) ? HATCHED : heatColour((value - low) / (high - low), colours),
    );
    if (tints.some((tint, sector) => tint !== this.painted[sector])) {
      scenery.paintFloor((cell) => tints[terrain.sectorOf[cell]]);
      this.painted = tints;
    }
    values.forEach((value, sector) => {
      const isPicked = sector === focus.place;
      const across = isPicked ? Infinity : Math.sqrt(sectors.cellsOf[sector].length) * stage.camera.pixelsPerCell;
      if (across < (Number.isNaN(value) ? NAME_PIXELS : FIGURE_PIXELS)) return;
      const cell = sectors.centreOf[sector];
      const name = across < NAME_PIXELS ? '' : terrain.sectorNames[sector];
      stage.labels.tag(name, centreX(terrain.grid, cell), centreY(terrain.grid, cell), 0, {
        key: `sector ${sector}`,
        figure: formatHeat(value, focus),
        pixels: 11,
        colour: WHITE,
        opacity: Number.isNaN(value) && !isPicked ? 0.55 : 1,
        priority: PRIORITY.sector,
      });
    });
    if (focus.place === undefined) return;
    if (this.outline?.sector !== focus.place)
      this.outline = { sector: focus.place, lines: traceOutline(game, focus.place) };
    drawLines(stage, this.outline.lines, { colour: WHITE, width: 2 });
  }
}
