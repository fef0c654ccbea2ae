import { PROBE } from '../../../ai/ball-forecast.ts';
import { formatPercent } from '../../../math/wording.ts';
import { findRecord, NONE, valueOf } from '../../../memory/records.ts';
import { BALL_HEIGHT, drawPath } from '../../../render/court/pieces.ts';
import type { MindFocus, MindReport, MindsView } from '../../../render/mode-view.ts';
import { heatColour, WHITE } from '../../../render/palette.ts';
import { LANES, type Bot } from '../bots/minds.ts';
import { predictArrival, predictReturn } from '../bots/predict.ts';
import { expectedMisses, laneAt } from '../bots/remember.ts';
import type { Pong } from '../mode.ts';
import { colourOf, type Scene } from './scene.ts';

const STRIP_CELLS = 3;
const UNKNOWN_COLOUR = 0x2a2f3c;

interface LaneRecord {
  readonly lane: number;
  readonly balls: number;
  /** The share of them that the opponent missed. */
  readonly misses: number;
}

export function recallLanes({ minds: { LaneMemory } }: Pong, paddle: number): LaneRecord[] {
  return LANES.flatMap((_, lane) => {
    const record = findRecord(LaneMemory, paddle, lane);
    const fact = (name: 'balls' | 'misses'): number => valueOf(LaneMemory, record, LaneMemory.column[name]);
    return record === NONE ? [] : [{ lane, balls: fact('balls'), misses: fact('misses') }];
  });
}

function describe({ minds }: Pong, { paddle, model }: Bot): string {
  const { Belief, Attention } = minds;
  if (!Belief.isComing[paddle]) return 'The ball is not coming, so I drift back to the centre.';
  if (Attention.lapseLeft[paddle] > 0) return 'The ball is coming, but my mind has wandered.';
  if (model === 'follow') return 'I am chasing the ball up and down, and predicting nothing.';
  const expectation = `I expect the ball in my ${LANES[laneAt(minds, Belief.arrivalY[paddle])]} lane`;
  const lane = Belief.lane[paddle];
  if (lane === NONE) return `${expectation}.`;
  const chance = formatPercent(expectedMisses(minds, paddle, lane));
  return `${expectation}. I will aim for their ${LANES[lane]} lane, where I expect ${chance} misses.`;
}

/** A computer player's prediction, and an Expert's memory of where its opponent misses. */
export class PongMinds implements MindsView {
  readonly bots: MindsView['bots'];
  readonly facts: MindsView['facts'] = { misses: 'Missed', balls: 'Balls' };
  focus: MindFocus | undefined;
  private readonly scene: Scene;

  constructor(scene: Scene) {
    const { game, players } = scene;
    this.scene = scene;
    this.bots = game.seats
      .filter(({ entity, human }) => !human && !players.includes(entity))
      .map(({ entity, name }) => ({ entity, name, colour: colourOf(game, entity) }));
  }

  show(focus: MindFocus | undefined): void {
    this.focus = focus;
  }

  report(focus: MindFocus): MindReport {
    const { game } = this.scene;
    const bot = this.botOf(focus);
    const lanes = recallLanes(game, bot.paddle);
    const options = LANES.map((name, lane) => ({
      label: `Aim for the ${name} lane`,
      score: expectedMisses(game.minds, bot.paddle, lane),
    }));
    const rows = lanes.map(({ lane, balls, misses }) => ({
      key: LANES[lane],
      cells: [LANES[lane], balls, formatPercent(misses)],
      marked: lane === game.minds.Belief.lane[bot.paddle],
    }));
    const most = this.highest(focus);
    return {
      sentence: describe(game, bot),
      options: bot.remembers ? options.toSorted((a, b) => b.score - a.score) : [],
      records: { columns: ['Lane', 'Balls', 'Missed'], rows },
      coverage: bot.remembers
        ? `It has watched ${lanes.length} of its opponent's ${LANES.length} lanes`
        : 'Only the Expert remembers where its opponent misses',
      scale: focus.fact === 'balls' ? { low: '0', high: String(most) } : { low: '0%', high: formatPercent(most) },
    };
  }

  draw(focus: MindFocus): void {
    const bot = this.botOf(focus);
    if (bot.remembers) this.drawLanes(bot, focus);
    if (this.scene.game.minds.Belief.isComing[bot.paddle]) this.drawPrediction(bot);
  }

  private botOf({ bot }: MindFocus): Bot {
    return this.scene.game.minds.bots.find(({ paddle }) => paddle === bot)!;
  }

  private highest({ bot, fact }: MindFocus): number {
    const lanes = recallLanes(this.scene.game, bot);
    return fact === 'balls'
      ? Math.max(1, ...lanes.map(({ balls }) => balls))
      : Math.max(0.5, ...lanes.map(({ misses }) => misses));
  }

  private drawLanes({ paddle, opponent }: Bot, focus: MindFocus): void {
    const { game, stage } = this.scene;
    const { board, court } = game.state;
    const isLeft = court.Paddle.faceX[opponent] > 0;
    const x = isLeft ? STRIP_CELLS / 2 : board.width - STRIP_CELLS / 2;
    const laneCells = board.height / LANES.length;
    const records = recallLanes(game, paddle);
    LANES.forEach((_, lane) => {
      const record = records.find((each) => each.lane === lane);
      const value = focus.fact === 'balls' ? record?.balls : record?.misses;
      const y = (lane + 0.5) * laneCells;
      const colour = value === undefined ? UNKNOWN_COLOUR : heatColour(value / this.highest(focus));
      const text = value === undefined ? '?' : focus.fact === 'balls' ? String(value) : formatPercent(value);
      stage.shapes.neon.add(x, y, 0.01, 0, STRIP_CELLS, laneCells - 0.12, 0.01, colour);
      stage.labels.text(text, x + (isLeft ? STRIP_CELLS : -STRIP_CELLS), y, 0, { pixels: 15, colour: WHITE });
    });
  }

  /** The path that it reasons along, the arrival that it believes in, and the return that it plans. */
  private drawPrediction(bot: Bot): void {
    const { game, stage } = this.scene;
    const { minds } = game;
    const { forecast, Belief } = minds;
    const { Position, Paddle } = game.state.court;
    const { paddle } = bot;
    const colour = colourOf(game, paddle);
    const [x, y] = [Position.x[paddle] + 0.8 * Paddle.faceX[paddle], Belief.arrivalY[paddle]];
    stage.shapes.ring.add(x, y, BALL_HEIGHT, 0, 1.3, 1.3, 1, WHITE);
    stage.labels.text('guess', x + 2 * Paddle.faceX[paddle], y, BALL_HEIGHT, { pixels: 13, colour: WHITE });
    if (bot.model === 'follow' || !predictArrival(minds, paddle)) return;
    drawPath(stage.shapes, forecast.path, forecast.points, WHITE);
    if (Belief.lane[paddle] === NONE) return;
    const standY = forecast.Position.y[PROBE] + Belief.standY[paddle] - Belief.arrivalY[paddle];
    const arrival = forecast.points - 1;
    predictReturn(minds, bot, standY);
    const onward = { x: forecast.path.x.subarray(arrival), y: forecast.path.y.subarray(arrival) };
    drawPath(stage.shapes, onward, forecast.points - arrival, colour);
  }
}
