import type { Recipe } from '../../../audio/speaker.ts';
import { writeCommand } from '../../../engine/commands.ts';
import { followEvents } from '../../../engine/events.ts';
import type { Devices, GameView } from '../../../render/mode-view.ts';
import { WHITE } from '../../../render/palette.ts';
import { DRAW, filledLines, listOf, marksOf } from '../board.ts';
import type { Lessons } from '../lessons.ts';
import type { Tictactoe } from '../mode.ts';
import { LEARNER_NAME } from '../notebook.ts';
import { beatableMarks } from '../opponents.ts';
import { MARKED } from '../rules.ts';
import { drawBoard, drawSketches, SKETCHES, textPixels } from './draw-board.ts';
import { describeHud, describeStandings, describeTurn } from './hud.ts';
import { TictactoeMinds } from './minds-view.ts';
import { centreOf, Pieces } from './pieces.ts';
import { followPointer, readCommand } from './player-input.ts';
import { BOARD, LEARNER_COLOUR, resultOf, RIVAL_COLOUR, type Scene } from './scene.ts';

const SOUNDS = {
  rivalMark: [0.7, 0, 520, 0, 0.02, 0.09, 1],
  learnerMark: [0.7, 0, 390, 0, 0.02, 0.09, 1],
  won: [0.8, 0, 520, 0.02, 0.16, 0.3, 1, 1.4, 0, 0, 260, 0.1],
  lost: [0.8, 0, 300, 0.02, 0.16, 0.3, 1, 1.4, 0, 0, -90, 0.1],
  drawn: [0.6, 0, 350, 0.02, 0.1, 0.25, 1],
} satisfies Record<string, Recipe>;
const CENTRE_SQUARE = 4;

function showEvent({ game: { state, world }, stage: { effects }, speaker }: Scene, slot: number): void {
  const isRival = world.events.actor[slot] === state.rival;
  const colour = isRival ? RIVAL_COLOUR : LEARNER_COLOUR;
  const value = world.events.value[slot];
  if (world.events.type[slot] === MARKED) {
    const { x, y } = centreOf(BOARD, value);
    effects.ripple(x, y, colour, BOARD.side, 0.35);
    return speaker.play(isRival ? SOUNDS.rivalMark : SOUNDS.learnerMark);
  }
  if (value === DRAW) return speaker.play(SOUNDS.drawn);
  for (const square of listOf(filledLines(marksOf(state.Board.position[0], value)))) {
    const { x, y } = centreOf(BOARD, square);
    effects.burst(x, y, colour, 18, 7, 0.16);
  }
  speaker.play(isRival ? SOUNDS.won : SOUNDS.lost);
}

function drawLatestGames(scene: Scene): void {
  const latest = scene.game.minds.notebook.games.slice(-SKETCHES).reverse();
  const sketches = latest.map((game) => ({
    game,
    moves: game.moves,
    caption: `#${game.number} ${resultOf(game)}`,
  }));
  drawSketches(scene, `${LEARNER_NAME}'s notebook${latest.length > 0 ? '' : ' is empty'}`, sketches);
}

export function mountTictactoe(game: Tictactoe, devices: Devices, players: readonly number[]): GameView {
  const { stage } = devices;
  const { notebook } = game.minds;
  const isPlaying = players.includes(game.state.rival);
  const scene: Scene = { ...devices, game, isPlaying, pieces: stage.add(new Pieces(stage)), cursor: CENTRE_SQUARE };
  const minds = new TictactoeMinds(scene);
  const readEvents = followEvents(game.world.events);
  const pointAtSquare = followPointer(scene);
  let judged: { lessons: Lessons; beatable: number[] } | undefined;
  const beatable = (): number[] => {
    if (judged?.lessons !== notebook.lessons)
      judged = { lessons: notebook.lessons, beatable: beatableMarks(notebook.lessons) };
    return judged.beatable;
  };

  return {
    minds,
    beforeTick() {
      if (!isPlaying) return;
      pointAtSquare();
      writeCommand(game.Command, game.state.rival, readCommand(scene));
    },
    afterTick: () => readEvents((slot) => showEvent(scene, slot)),
    draw(blend, seconds) {
      // A phone held upright has room for the board alone.
      const isNarrow = stage.camera.width < 0.8 * stage.camera.height && !minds.isShown;
      if (isNarrow) stage.camera.frame(4.3, 4.95, 11, 14, seconds);
      else stage.camera.frame(7.4, 4.95, 17.8, 14, seconds);
      // Here too, so that the overlay follows the mouse while the game is paused.
      pointAtSquare();
      const steers = minds.isShown ? minds.steers() : [];
      if (steers.length === 0 && !isNarrow) drawLatestGames(scene);
      drawBoard(scene, blend, steers.length > 0 ? minds.draw(steers) : new Map());
      stage.labels.text(describeTurn(scene), 1.5 * BOARD.side, -0.85, 0, {
        pixels: 1.7 * textPixels(scene),
        colour: WHITE,
      });
      scene.pieces.flush();
    },
    hud: () => describeHud(scene, beatable()),
    standings: () => describeStandings(scene, beatable()),
  };
}
