import { listOptions } from '../../ai/goals.ts';
import type { ArenaGame } from '../../ai/kit/arena-mode.ts';
import type { Vectors } from '../../engine/motion.ts';
import { centreX, centreY } from '../../level/grid.ts';
import { formatPercent } from '../../math/wording.ts';
import { ageOf, confidenceOf, recordsOf, TOLD } from '../../memory/records.ts';
import { drawLines, drawRing } from '../annotations.ts';
import type { Point } from '../camera.ts';
import { HATCHED, type GridScenery } from '../grid-scenery.ts';
import type { MindFocus, MindReport, MindsView } from '../mode-view.ts';
import { heatColour, teamColour, WHITE } from '../palette.ts';
import type { Stage } from '../stage.ts';
import { describeGoal, formatFact, nameOf } from './probe.ts';

const PICK_CELLS = 1.2;

/** The overlay of an `arenaMode`: a bot's records as a table and a heat map, its options and its route. */
export class CrewView implements MindsView {
  readonly bots: MindsView['bots'];
  readonly facts: Readonly<Record<string, string>>;
  focus: MindFocus | undefined;
  private readonly game: ArenaGame;
  private readonly shown: Vectors;
  /** Each sector's colour as last painted; repainting a large floor is slow. */
  private painted: number[] = [];
  private readonly restoreFloor: () => void;

  constructor(game: ArenaGame, facts: Readonly<Record<string, string>>, shown: Vectors, restoreFloor: () => void) {
    this.game = game;
    this.facts = facts;
    this.shown = shown;
    this.restoreFloor = restoreFloor;
    this.bots = game.crew.bots.map(({ entity, name, team }) => ({ entity, name, colour: teamColour(team) }));
  }

  show(focus: MindFocus | undefined): void {
    this.focus = focus;
    if (focus?.fact || this.painted.length === 0) return;
    this.painted = [];
    this.restoreFloor();
  }

  botAt({ x, y }: Point): number | undefined {
    const { shown } = this;
    return this.bots.find(({ entity }) => Math.hypot(shown.x[entity] - x, shown.y[entity] - y) < PICK_CELLS)?.entity;
  }

  report(focus: MindFocus): MindReport {
    const { game, facts } = this;
    const { crew } = game;
    const { Memory, Goal, terrain } = crew;
    const { bot } = focus;
    const rows = recordsOf(Memory, bot).map((record) => {
      const sector = Memory.place[record];
      const key = terrain.sectorNames[sector];
      const beliefs = Object.keys(facts).map((fact) => formatFact(crew.recall(bot, sector, fact)));
      const source = Memory.source[record] === TOLD ? nameOf(game, Memory.teller[record]) || 'told' : 'seen';
      const evidence = [`${Math.round(ageOf(Memory, record))} s`, formatPercent(confidenceOf(Memory, record))];
      return { key, cells: [key, ...beliefs, ...evidence, source], marked: sector === Goal.subject[bot] };
    });
    return {
      sentence: `${describeGoal(crew, Goal.kind[bot], Goal.subject[bot])}.`,
      options: listOptions(Goal, bot).map(({ kind, subject, score, gain, chance, travelSeconds }) => ({
        label: describeGoal(crew, kind, subject),
        score,
        reason: `Worth ${formatFact(gain)}, ${formatPercent(chance)} likely, ${formatFact(travelSeconds)} s away`,
      })),
      records: {
        columns: ['Sector', ...Object.values(facts), 'Age', 'Sure', 'Source'],
        rows: rows.toSorted((a, b) => a.key.localeCompare(b.key, 'en', { numeric: true })),
      },
      coverage: `Knows ${rows.length} of ${terrain.sectorNames.length} sectors`,
      scale: { low: '0', high: formatFact(this.measure(focus).high) },
    };
  }

  draw(stage: Stage, scenery: GridScenery, focus: MindFocus): void {
    const { Route, terrain } = this.game.crew;
    const { bot } = focus;
    const at = { x: this.shown.x[bot], y: this.shown.y[bot] };
    const ahead = [...Route.waypoints.subarray(Route.next[bot], Route.end[bot])];
    const route = ahead.map((cell) => ({ x: centreX(terrain.grid, cell), y: centreY(terrain.grid, cell) }));
    drawLines(stage, [[at, ...route]], { colour: WHITE, dashes: [5, 4] });
    drawRing(stage, at, 2.4 * stage.camera.pixelsPerCell, { colour: WHITE, width: 2 });
    if (!focus.fact) return;
    const { beliefs, high } = this.measure(focus);
    const tints = beliefs.map((belief) => (belief === undefined ? HATCHED : heatColour(belief / high)));
    if (tints.every((tint, sector) => tint === this.painted[sector])) return;
    scenery.paintFloor((cell) => tints[terrain.sectorOf[cell]]);
    this.painted = tints;
  }

  private measure({ bot, fact }: MindFocus): { beliefs: (number | undefined)[]; high: number } {
    const { crew } = this.game;
    const beliefs = crew.terrain.sectorNames.map((_, sector) => crew.recall(bot, sector, fact));
    return { beliefs, high: beliefs.reduce<number>((most, belief) => Math.max(most, belief ?? 0), 0) || 1 };
  }
}
