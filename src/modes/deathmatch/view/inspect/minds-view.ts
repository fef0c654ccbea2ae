import { cellAt, isOpen } from '../../../../level/grid.ts';
import { formatPercent } from '../../../../math/wording.ts';
import { ageOf, confidenceOf, NONE } from '../../../../memory/records.ts';
import type { Point } from '../../../../render/camera.ts';
import type { MindDepth, PlaceReport } from '../../../../render/inspection.ts';
import type { MindFocus, MindReport, MindsView, Table } from '../../../../render/mode-view.ts';
import { describeSource, explainGoal, formatAge, nameOf } from '../../explain.ts';
import type { Deathmatch } from '../../mode.ts';
import { colourOf, type Scene } from '../scene.ts';
import { drawMind, isShown } from './draw-mind.ts';
import { describeScale, HeatMap, knowersOf } from './heat-map.ts';
import { gatherKnowledge } from './knowledge.ts';
import { askWhyNot, weighDecision } from './reasons.ts';
import { believed, formatBelief, SHOWN_FACTS, type ShownFactKey } from './room-facts.ts';
import { freshestRecord, hasTruth, poolRecords, truthBySector } from './truth.ts';

const PICK_PIXELS = 16;
const FACT_KEYS = Object.keys(SHOWN_FACTS) as ShownFactKey[];
const NAME_ORDER = new Intl.Collator('en', { numeric: true });

function tabulate(game: Deathmatch, focus: MindFocus): Table {
  const { terrain, RoomMemory, Senses } = game.minds;
  const fact = focus.fact as ShownFactKey;
  const truth = truthBySector(game, focus.bot, fact);
  const rows = poolRecords(RoomMemory, knowersOf(game, focus)).map((record) => {
    const sector = RoomMemory.place[record];
    const seenBy = `seen by ${nameOf(game, RoomMemory.witness[record])}`;
    return {
      key: terrain.sectorNames[sector],
      marked: sector === Senses.sector[focus.bot],
      cells: [
        terrain.sectorNames[sector],
        formatBelief(believed(game.minds, record, fact), fact),
        hasTruth(fact) ? formatBelief(truth[sector], fact) : '–',
        formatAge(ageOf(RoomMemory, record)),
        formatPercent(confidenceOf(RoomMemory, record)),
        focus.scope === 'team' ? seenBy : describeSource(game, RoomMemory, record),
      ],
    };
  });
  return {
    columns: ['Sector', SHOWN_FACTS[fact].label, 'Truth', 'Age', 'Confidence', 'Source'],
    rows: rows.toSorted((a, b) => NAME_ORDER.compare(a.key, b.key)),
  };
}

function compareFacts(game: Deathmatch, focus: MindFocus, sector: number): PlaceReport['facts'] {
  const record = freshestRecord(game.minds.RoomMemory, knowersOf(game, focus), sector);
  return FACT_KEYS.map((fact) => {
    const value = record === NONE ? NaN : believed(game.minds, record, fact);
    const truth = truthBySector(game, focus.bot, fact)[sector];
    return {
      label: SHOWN_FACTS[fact].label,
      belief: formatBelief(value, fact),
      truth: hasTruth(fact) ? formatBelief(truth, fact) : undefined,
      isWrong: Math.abs(value - truth) >= 0.5,
    };
  });
}

/** Shows the bots' minds: on the floor, and as reports for the inspector's panel. */
export class DeathmatchMinds implements MindsView {
  readonly bots: MindsView['bots'];
  readonly facts: MindsView['facts'] = Object.fromEntries(FACT_KEYS.map((key) => [key, SHOWN_FACTS[key].label]));
  readonly depth: MindDepth;
  private readonly scene: Scene;
  private readonly heat: HeatMap;
  private focus: MindFocus | undefined;

  constructor(scene: Scene) {
    const { game } = scene;
    const { grid, sectorOf, sectorNames } = game.state.arena;
    this.scene = scene;
    this.heat = new HeatMap(scene);
    this.bots = game.seats
      .filter(({ human }) => !human)
      .toSorted((a, b) => a.team - b.team)
      .map(({ entity, name }) => ({ entity, name, colour: colourOf(game, entity) }));
    this.depth = {
      places: sectorNames,
      placeAt: ({ x, y }) => (isOpen(grid, Math.floor(x), Math.floor(y)) ? sectorOf[cellAt(grid, x, y)] : undefined),
      hasTruth,
      reportPlace: (focus, sector) => ({
        ...askWhyNot(game, focus.bot, sector),
        facts: compareFacts(game, focus, sector),
      }),
      knowledgeOf: (fighter) => gatherKnowledge(game, fighter),
    };
  }

  show(focus: MindFocus | undefined): void {
    const { scene, heat } = this;
    this.focus = focus;
    scene.takeover.draw = focus && ((gameSeconds, seconds) => drawMind(scene, heat, focus, gameSeconds, seconds));
    if (focus) return;
    scene.scenery.cone.switchOff();
    heat.clear();
  }

  botAt({ x, y }: Point): number | undefined {
    const { scene, focus } = this;
    const reach = Math.max(0.8, PICK_PIXELS / scene.stage.camera.pixelsPerCell);
    const away = (bot: number): number => Math.hypot(scene.shown.x[bot] - x, scene.shown.y[bot] - y);
    return this.bots
      .map(({ entity }) => entity)
      .filter((bot) => focus && away(bot) < reach && isShown(scene, focus, bot))
      .toSorted((a, b) => away(a) - away(b))
      .at(0);
  }

  report(focus: MindFocus): MindReport {
    const { game } = this.scene;
    const records = tabulate(game, focus);
    const who = focus.scope === 'team' ? 'Team remembers' : 'Remembers';
    return {
      sentence: explainGoal(game, focus.bot),
      options: weighDecision(game, focus.bot),
      records,
      coverage: `${who} ${records.rows.length} of ${this.depth.places.length} sectors`,
      scale: describeScale(game, focus),
    };
  }
}
