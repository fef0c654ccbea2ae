import { NOBODY, SECONDS_PER_TICK } from '../../../engine/world.ts';
import { isBreakable } from '../../../level/bricks.ts';
import { countOf } from '../../../math/wording.ts';
import { BALL_HEIGHT, drawPath } from '../../../render/court/pieces.ts';
import { COURT_HEIGHT } from '../../../render/court/scenery.ts';
import type { MindFocus, MindReport, MindsView } from '../../../render/mode-view.ts';
import { heatColour, mixColours, WHITE } from '../../../render/palette.ts';
import { imagineField, predictLanding, predictShot, touchX } from '../bots/predict.ts';
import type { Breaker } from '../mode.ts';
import { hitsNeeded, NO_SLOT, slotX, slotY } from '../rules/field.ts';
import { BRICK_CELLS } from '../tuning.ts';
import { DANGER_COLOUR, PILOT_COLOUR, type Scene } from './scene.ts';

const LISTED_BRICKS = 30;

function placeOf({ state: { field } }: Breaker, slot: number): string {
  return `row ${Math.floor(slot / field.columns) + 1}, column ${(slot % field.columns) + 1}`;
}

function describe(game: Breaker): string {
  const { Plan, Landing } = game.pilot;
  const { paddle, field, Run } = game.state;
  const [ball, target, struck] = [Plan.ball[paddle], Plan.target[paddle], Plan.struck[paddle]];
  if (target === NO_SLOT) return 'No brick is left.';
  const hits = hitsNeeded(field.bricks[target]);
  const goal = `My target is at ${placeOf(game, target)}, and needs ${countOf(hits, 'hit')}.`;
  const will = Run.isPiloted[paddle] ? 'will' : 'would';
  if (ball === NOBODY) return `${goal} I am waiting for the serve.`;
  if (!Landing.isClear[ball]) return `${goal} The ball has bricks to meet before I can aim.`;
  const wait = `The ball lands in ${Math.max(0, (Landing.atTick[ball] - game.world.tick) * SECONDS_PER_TICK).toFixed(1)} s`;
  if (struck === NO_SLOT) return `${goal} ${wait}, where no brick is in range.`;
  if (struck === target) return `${goal} ${wait}, and I ${will} send it there.`;
  const deed = Plan.isInTheWay[paddle] ? 'open a way through' : 'settle for';
  return `${goal} ${wait}, and I ${will} ${deed} ${placeOf(game, struck)}.`;
}

/** The autopilot's prediction, target and aim. It plans even while a person plays. */
export class BreakerMinds implements MindsView {
  readonly bots: MindsView['bots'];
  readonly facts: MindsView['facts'] = { hits: 'Hits needed' };
  focus: MindFocus | undefined;
  private readonly scene: Scene;

  constructor(scene: Scene) {
    this.scene = scene;
    this.bots = [{ entity: scene.game.state.paddle, name: 'Autopilot', colour: PILOT_COLOUR }];
  }

  show(focus: MindFocus | undefined): void {
    this.focus = focus;
  }

  report(): MindReport {
    const { game } = this.scene;
    const { field, paddle } = game.state;
    const { bricks } = field;
    const { Plan } = game.pilot;
    const slots = [...bricks.keys()].filter((slot) => isBreakable(bricks[slot]));
    const queue = slots.toSorted((a, b) => hitsNeeded(bricks[b]) - hitsNeeded(bricks[a])).slice(0, LISTED_BRICKS);
    const rows = queue.map((slot) => ({
      key: String(slot),
      cells: [placeOf(game, slot), hitsNeeded(bricks[slot])],
      marked: slot === Plan.target[paddle],
    }));
    return {
      sentence: describe(game),
      options: [],
      records: { columns: ['Brick', 'Hits needed'], rows },
      coverage: `${countOf(slots.length, 'brick')} to break; the next targets, in order`,
      scale: { low: '1', high: String(this.mostHits()) },
    };
  }

  /** A brick's colour on the heat map, paled so that its number stays readable. */
  tintOf(slot: number): number | undefined {
    const brick = this.scene.game.state.field.bricks[slot];
    const share = (hitsNeeded(brick) - 1) / (this.mostHits() - 1);
    return isBreakable(brick) ? mixColours(heatColour(share), WHITE, 0.35) : undefined;
  }

  draw(): void {
    const { game, stage } = this.scene;
    const { pilot } = game;
    const { forecast, Plan } = pilot;
    const { paddle } = game.state;
    const [ball, target, struck] = [Plan.ball[paddle], Plan.target[paddle], Plan.struck[paddle]];
    if (target !== NO_SLOT) this.frameBrick(target, 'target', DANGER_COLOUR);
    if (ball === NOBODY) return;
    const lands = predictLanding(pilot, ball);
    drawPath(stage.shapes, forecast.path, forecast.points, WHITE);
    if (!lands) return;
    const [x, y] = [touchX(pilot, ball, Plan.offset[paddle]), forecast.path.y[forecast.points - 1]];
    stage.shapes.ring.add(x, y, BALL_HEIGHT + 0.1, 0, 1.2, 1.2, 1, WHITE);
    if (struck === NO_SLOT) return;
    imagineField(pilot);
    predictShot(pilot, ball, Plan.offset[paddle]);
    drawPath(stage.shapes, forecast.path, forecast.points, PILOT_COLOUR);
    if (struck !== target) this.frameBrick(struck, 'aim', PILOT_COLOUR);
  }

  private mostHits(): number {
    const { pilot, state } = this.scene.game;
    return Math.max(2, hitsNeeded(state.field.bricks[pilot.Plan.target[state.paddle]] ?? 0));
  }

  private frameBrick(slot: number, name: string, colour: number): void {
    const { game, stage } = this.scene;
    const [x, y] = [slotX(game.state.field, slot), slotY(game.state.field, slot)];
    const height = COURT_HEIGHT + 0.1;
    for (const side of [-0.5, 0.5]) {
      stage.shapes.neon.add(x, y + side, height, 0, BRICK_CELLS + 0.2, 0.2, 0.02, colour);
      stage.shapes.neon.add(x + side * BRICK_CELLS, y, height, 0, 0.2, 1.2, 0.02, colour);
    }
    stage.labels.tag(name, x, y + (name === 'aim' ? 1.1 : -1.1), height, { pixels: 14, colour: WHITE, priority: 1 });
  }
}
