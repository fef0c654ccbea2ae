import type { MindFocus, MindReport, MindsView } from '../../../render/mode-view.ts';
import { heatColour, mixColours, WHITE } from '../../../render/palette.ts';
import { completingSquares, has, MARK_NAMES, markToMove, squareName, type Position } from '../board.ts';
import { formatMoves } from '../game-record.ts';
import { LEARNER_NAME, type PlayedGame } from '../notebook.ts';
import { playerToMove } from '../rules.ts';
import { explainMove, type Steer } from '../steering.ts';
import { drawSketches, textPixels, type Sketch } from './draw-board.ts';
import { centreOf } from './pieces.ts';
import { BOARD, canMarkCursor, LEARNER_COLOUR, positionToAnswer, resultOf, TILE, type Scene } from './scene.ts';

/** On the heat map's scale. */
const WORTH = { wins: 1, forced: 0.75, held: 0.5, untried: 0.25, loses: 0 };
const LATEST_ROWS = 50;

function tintOf({ verdict }: Steer): number {
  return verdict === 'untried' ? TILE : mixColours(heatColour(WORTH[verdict]), TILE, 0.15);
}

function listSquares(steers: readonly Steer[]): string {
  return new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(steers.map(({ square }) => squareName(square)));
}

function giveReason(position: Position, steers: readonly Steer[]): string {
  const picks = steers.filter(({ isBest }) => isBest);
  const [{ verdict, game, square }] = picks;
  const [where, record] = [listSquares(picks), `game ${game?.number}`];
  if (verdict === 'forced') {
    const purpose = has(completingSquares(position, markToMove(position)), square) ? 'complete its line' : 'block';
    return `${where} to ${purpose}: ${record} showed it that a line of two cannot wait.`;
  }
  if (verdict === 'wins') return `${where}: ${record} showed that this wins.`;
  if (verdict === 'held') return `${where}: it was played in ${record}, and no game has refuted it.`;
  if (verdict === 'loses') return 'anywhere: every square here has lost before.';
  if (picks.length === steers.length) return 'at random: no game on record has been here.';
  return `${where} at random: the other squares have lost before.`;
}

/** Shows which past games steer the learner's next move. */
export class TictactoeMinds implements MindsView {
  readonly bots: MindsView['bots'];
  readonly facts: MindsView['facts'] = { move: 'Its next move' };
  isShown: boolean = false;
  private readonly scene: Scene;

  constructor(scene: Scene) {
    this.scene = scene;
    this.bots = [{ entity: scene.game.state.learner, name: LEARNER_NAME, colour: LEARNER_COLOUR }];
  }

  show(focus: MindFocus | undefined): void {
    this.isShown = focus !== undefined;
  }

  /** Empty while the learner has no move to make or to plan. */
  steers(): Steer[] {
    const position = positionToAnswer(this.scene);
    return position === undefined ? [] : explainMove(this.scene.game.minds.notebook, position);
  }

  /** Labels the squares and sketches the games behind them. Gives the colours for the squares' tiles. */
  draw(steers: readonly Steer[]): Map<number, number> {
    const { scene } = this;
    const sketches = new Map<PlayedGame, Sketch>();
    for (const steer of steers) {
      const { square, verdict, isBest, game, moves, turn } = steer;
      const { x, y } = centreOf(BOARD, square);
      const pixels = textPixels(scene);
      const { labels } = scene.stage;
      labels.text(game ? verdict : '?', x, y, 0, {
        pixels: 1.6 * pixels,
        colour: WHITE,
        drop: game ? -0.6 * pixels : 0,
      });
      if (isBest) scene.pieces.outline(BOARD, square, LEARNER_COLOUR);
      if (!game) continue;
      labels.text(`game ${game.number}`, x, y, 0, { pixels: 1.1 * pixels, colour: WHITE, drop: pixels });
      const caption = `#${game.number} ${verdict === 'forced' ? verdict : `${squareName(square)} ${verdict}`}`;
      if (!sketches.has(game)) sketches.set(game, { game, moves, caption, highlight: { turn, colour: tintOf(steer) } });
    }
    drawSketches(scene, sketches.size > 0 ? 'Games behind this move' : 'No game went this way', [...sketches.values()]);
    return new Map(steers.map((steer) => [steer.square, tintOf(steer)]));
  }

  report(): MindReport {
    const { games } = this.scene.game.minds.notebook;
    const steers = this.steers();
    const steering = new Set(steers.flatMap(({ game }) => game ?? []));
    const listed = new Set([...steering, ...games.slice(-LATEST_ROWS).reverse()]);
    const says = (game: PlayedGame): string => {
      const behind = steers.filter((steer) => steer.game === game);
      const verdicts = [...new Set(behind.map(({ verdict }) => verdict))];
      const squaresOf = (verdict: string): string[] =>
        behind.filter((steer) => steer.verdict === verdict).map(({ square }) => squareName(square));
      return verdicts.map((verdict) => `${verdict}: ${squaresOf(verdict).join(' ')}`).join('; ');
    };
    return {
      sentence: this.sentence(steers),
      options: steers.map(({ square, verdict, game }) => ({
        label: `${squareName(square)}: ${verdict}${game ? ` (game ${game.number})` : ''}`,
        score: WORTH[verdict],
      })),
      records: {
        columns: ['Game', 'Says of this move', 'Result', 'Moves'],
        rows: [...listed].map((game) => ({
          key: formatMoves(game.moves),
          cells: [
            `#${game.number}`,
            says(game),
            `${resultOf(game)} as ${MARK_NAMES[game.mark]}`,
            formatMoves(game.moves),
          ],
          marked: steering.has(game),
        })),
      },
      coverage: `Games on record: ${games.length}. Steering this move: ${steering.size}.`,
      scale: { low: 'loses', high: 'wins' },
    };
  }

  private sentence(steers: readonly Steer[]): string {
    const { scene } = this;
    const { state } = scene.game;
    const mover = playerToMove(state);
    if (mover === undefined) return `This game is over. ${LEARNER_NAME} learns from both players' moves.`;
    const position = positionToAnswer(scene);
    if (position === undefined) {
      const canPreview = scene.isPlaying && !canMarkCursor(scene);
      return canPreview
        ? `Point at an empty square to see how ${LEARNER_NAME} would answer.`
        : `${LEARNER_NAME} has no move to plan.`;
    }
    const opening =
      mover === state.learner
        ? `${LEARNER_NAME} will play`
        : `If you play ${squareName(scene.cursor)}, ${LEARNER_NAME} will play`;
    return `${opening} ${giveReason(position, steers)}`;
  }
}
