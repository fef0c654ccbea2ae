import { listOptions } from '../../../ai/goals.ts';
import { centreX, centreY } from '../../../level/grid.ts';
import { RADIANS_PER_UNIT } from '../../../math/angle.ts';
import { ageOf, confidenceOf, NONE, recordsOf, valueOf } from '../../../memory/records.ts';
import type { Point } from '../../../render/camera.ts';
import { HATCHED } from '../../../render/grid-scenery.ts';
import type { MindFocus, MindReport, MindsView } from '../../../render/mode-view.ts';
import { heatColour, WHITE } from '../../../render/palette.ts';
import { expectedCell } from '../bots/remember-foes.ts';
import { describeSource, explainGoal, explainOption, formatAge, nameOf } from '../explain.ts';
import { EYESIGHT, ITEMS } from '../tuning.ts';
import { drawItem, ITEM_COLOURS } from './draw-items.ts';
import { believed, formatBelief, SHOWN_FACTS, type ShownFactKey } from './room-facts.ts';
import { colourOf, isFighterVisible, paintSectors, type Scene } from './scene.ts';

const PICK_CELLS = 2;
const SHOWN_TRAIL_SECONDS = 15;
const FACT_KEYS = Object.keys(SHOWN_FACTS) as ShownFactKey[];

/** Shows one bot's mind: on the floor, and as a report for the overlay's panel. */
export class DeathmatchMinds implements MindsView {
  readonly bots: MindsView['bots'];
  readonly facts: MindsView['facts'] = Object.fromEntries(FACT_KEYS.map((key) => [key, SHOWN_FACTS[key].label]));
  focus: MindFocus | undefined;
  private readonly scene: Scene;
  /** Each sector's colour as last painted; repainting a large floor is slow. */
  private painted: number[] = [];

  constructor(scene: Scene) {
    const { game } = scene;
    this.scene = scene;
    this.bots = game.seats
      .filter(({ human }) => !human)
      .toSorted((a, b) => a.team - b.team)
      .map(({ entity, name }) => ({ entity, name, colour: colourOf(game, entity) }));
  }

  show(focus: MindFocus | undefined): void {
    this.focus = focus;
    if (focus) return;
    this.painted = [];
    this.scene.scenery.cone.switchOff();
    paintSectors(this.scene);
  }

  botAt({ x, y }: Point): number | undefined {
    const { shown } = this.scene;
    const away = (bot: number): number => Math.hypot(shown.x[bot] - x, shown.y[bot] - y);
    return this.bots
      .map(({ entity }) => entity)
      .filter((bot) => away(bot) < PICK_CELLS && isFighterVisible(this.scene, bot))
      .toSorted((a, b) => away(a) - away(b))
      .at(0);
  }

  report(focus: MindFocus): MindReport {
    const { game } = this.scene;
    const { bot } = focus;
    const { terrain, RoomMemory, Senses, Goal } = game.minds;
    const fact = focus.fact as ShownFactKey;
    const rows = recordsOf(RoomMemory, bot).map((record) => ({
      key: terrain.sectorNames[RoomMemory.place[record]],
      marked: RoomMemory.place[record] === Senses.sector[bot],
      cells: [
        terrain.sectorNames[RoomMemory.place[record]],
        ...FACT_KEYS.map((key) => formatBelief(believed(game.minds, record, key), key)),
        formatAge(ageOf(RoomMemory, record)),
        `${Math.round(confidenceOf(RoomMemory, record) * 100)}%`,
        describeSource(game, RoomMemory, record),
      ],
    }));
    return {
      sentence: explainGoal(game, bot),
      options: listOptions(Goal, bot).map((option) => ({
        label: explainOption(game, bot, option).action,
        score: option.score,
      })),
      records: {
        columns: ['Sector', ...Object.values(this.facts), 'Age', 'Confidence', 'Source'],
        rows: rows.toSorted((a, b) => a.key.localeCompare(b.key)),
      },
      coverage: `Remembers ${rows.length} of ${terrain.sectorNames.length} sectors`,
      scale: { low: '0', high: `${formatBelief(this.beliefs(focus).top, fact)} ${SHOWN_FACTS[fact].unit}` },
    };
  }

  draw(focus: MindFocus): void {
    this.drawHeat(focus);
    this.drawRememberedItems(focus.bot);
    this.drawRememberedFoes(focus.bot);
    this.drawSightAndRoute(focus.bot);
  }

  /** The belief in each sector, NaN where there is none, and the top of the scale. */
  private beliefs({ bot, fact }: MindFocus): { values: number[]; top: number } {
    const { minds } = this.scene.game;
    const values = minds.terrain.sectorNames.map(() => NaN);
    let top = SHOWN_FACTS[fact as ShownFactKey].leastTop;
    for (const record of recordsOf(minds.RoomMemory, bot)) {
      const value = believed(minds, record, fact as ShownFactKey);
      values[minds.RoomMemory.place[record]] = value;
      top = Math.max(top, value || 0);
    }
    return { values, top };
  }

  private drawHeat(focus: MindFocus): void {
    const { game, scenery, stage } = this.scene;
    const { terrain, sectors } = game.minds;
    const { values, top } = this.beliefs(focus);
    const colours = values.map((value) => (Number.isNaN(value) ? HATCHED : heatColour(value / top)));
    if (colours.some((colour, sector) => colour !== this.painted[sector])) {
      scenery.paintFloor((cell) => colours[terrain.sectorOf[cell]]);
      this.painted = colours;
    }
    values.forEach((value, sector) => {
      const at = [
        centreX(terrain.grid, sectors.centreOf[sector]),
        centreY(terrain.grid, sectors.centreOf[sector]),
        0,
      ] as const;
      const opacity = Number.isNaN(value) ? 0.55 : 1;
      const name = terrain.sectorNames[sector];
      if (Math.sqrt(sectors.cellsOf[sector].length) * stage.camera.pixelsPerCell > name.length * 6) {
        stage.labels.text(name, ...at, { pixels: 11, colour: WHITE, opacity, drop: -16 });
      }
      stage.labels.text(formatBelief(value, focus.fact as ShownFactKey), ...at, { pixels: 15, colour: WHITE, opacity });
    });
  }

  private drawRememberedItems(bot: number): void {
    const { terrain, ItemMemory } = this.scene.game.minds;
    const { shapes, labels } = this.scene.stage;
    for (const record of recordsOf(ItemMemory, bot)) {
      const kind = valueOf(ItemMemory, record, ItemMemory.column.kind);
      if (!ITEMS[kind]) continue;
      const [x, y] = [centreX(terrain.grid, ItemMemory.place[record]), centreY(terrain.grid, ItemMemory.place[record])];
      const back =
        (valueOf(ItemMemory, record, ItemMemory.column.backFrom) +
          valueOf(ItemMemory, record, ItemMemory.column.backBy)) /
        2;
      const dueSeconds = back - ageOf(ItemMemory, record);
      shapes.cylinder.add(x, y, 0.02, 0, 1.5, 1.5, 0.04, 0x10141f);
      shapes.ring.add(x, y, 0.05, 0, 1.5, 1.5, 1, ITEM_COLOURS[kind]);
      if (dueSeconds <= 0) drawItem(shapes, kind, x, y, 0.3, -0.6);
      const text = dueSeconds > 0 ? `${ITEMS[kind].label} in ${formatAge(dueSeconds)}` : ITEMS[kind].label;
      labels.text(text, x, y + 0.75, 0, { pixels: 10, colour: ITEM_COLOURS[kind], drop: 7 });
    }
  }

  private drawRememberedFoes(bot: number): void {
    const { game, stage } = this.scene;
    const { terrain, FoeMemory } = game.minds;
    for (const record of recordsOf(FoeMemory, bot)) {
      const cell = expectedCell(game.minds, record);
      const foe = FoeMemory.place[record];
      if (cell === NONE || ageOf(FoeMemory, record) > SHOWN_TRAIL_SECONDS) continue;
      const [x, y] = [centreX(terrain.grid, cell), centreY(terrain.grid, cell)];
      const isGunfire = !game.seats[foe - 1];
      const colour = isGunfire ? WHITE : colourOf(game, foe);
      for (const radians of [Math.PI / 4, -Math.PI / 4])
        stage.shapes.neon.add(x, y, 0.1, radians, 1.1, 0.18, 0.02, colour);
      stage.labels.text(isGunfire ? 'shots' : `${nameOf(game, foe)}?`, x, y + 0.5, 0, { pixels: 10, colour, drop: 8 });
    }
  }

  private drawSightAndRoute(bot: number): void {
    const { game, scenery, shown, stage } = this.scene;
    const { terrain, Route } = game.minds;
    const { alive, facing } = game.state.Fighter;
    if (alive[bot] === 0) return scenery.cone.switchOff();
    let [x, y] = [shown.x[bot], shown.y[bot]];
    scenery.cone.lookFrom(
      x,
      y,
      EYESIGHT.rangeCells,
      facing[bot] * RADIANS_PER_UNIT,
      EYESIGHT.coneAngle * RADIANS_PER_UNIT,
    );
    stage.shapes.ring.add(x, y, 0.08, 0, 2, 2, 1, WHITE);
    for (const cell of Route.waypoints.subarray(Route.next[bot], Route.end[bot])) {
      const [toX, toY] = [centreX(terrain.grid, cell), centreY(terrain.grid, cell)];
      stage.shapes.neon.line(x, y, toX, toY, 0.08, 0.16, WHITE);
      [x, y] = [toX, toY];
    }
    if (Route.next[bot] < Route.end[bot]) stage.shapes.neon.add(x, y, 0.08, Math.PI / 4, 0.5, 0.5, 0.02, WHITE);
  }
}
