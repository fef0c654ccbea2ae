import { countOf } from '../../../math/wording.ts';
import type { Hud, Standings } from '../../../render/mode-view.ts';
import { DRAW, MARK_NAMES, winnerOf } from '../board.ts';
import { BRIEF_TRAINING_GAMES } from '../bots.ts';
import type { Tictactoe } from '../mode.ts';
import { LEARNER_NAME } from '../notebook.ts';
import { markOf, playerOf, playerToMove } from '../rules.ts';
import { LEARNER_COLOUR, RIVAL_COLOUR, type Scene } from './scene.ts';

function nameOf({ seats }: Tictactoe, player: number): string {
  return seats.find(({ entity }) => entity === player)!.name;
}

function isHuman({ seats }: Tictactoe, player: number): boolean {
  return seats.some(({ entity, human }) => entity === player && human);
}

function wins(game: Tictactoe, player: number): string {
  return isHuman(game, player) ? 'You win' : `${nameOf(game, player)} wins`;
}

/** The line above the board. */
export function describeTurn({ game }: Scene): string {
  const { state } = game;
  const mover = playerToMove(state);
  if (mover !== undefined) return isHuman(game, mover) ? 'Your move' : `${nameOf(game, mover)} to move`;
  const winner = winnerOf(state.Board.position[0]);
  return winner === DRAW ? 'A draw' : wins(game, playerOf(state, winner));
}

function describeStrength(game: Tictactoe, beatableMarks: readonly number[]): string {
  const { length } = game.minds.notebook.games;
  const strength = [
    'will never lose a new one',
    `can be beaten only when it is ${MARK_NAMES[beatableMarks[0]]}`,
    'can be beaten on either side',
  ];
  return `${LEARNER_NAME} has ${countOf(length, 'game')} on record, and ${strength[beatableMarks.length]}.`;
}

export function describeHud({ game, isPlaying }: Scene, beatableMarks: readonly number[]): Hud {
  const { state } = game;
  const { Board, Player, settings, rival, learner } = state;
  const score = (player: number, colour: number): Hud['scores'][number] => ({
    label: `${nameOf(game, player)} (${MARK_NAMES[markOf(state, player)]})`,
    value: Player.wins[player],
    colour,
  });
  const isDisabled = beatableMarks.length === 0;
  const buttons = [
    { label: `Train ${BRIEF_TRAINING_GAMES} games`, action: 'train', isDisabled },
    { label: 'Train until unbeatable', action: 'trainFully', isDisabled },
  ];
  return {
    clock: `Game ${Math.min(Board.game[0] + 1, settings.games)} of ${settings.games}`,
    scores: [score(rival, RIVAL_COLOUR), score(learner, LEARNER_COLOUR)],
    note: describeStrength(game, beatableMarks),
    buttons: isPlaying && !game.isOver() ? buttons : [],
  };
}

export function describeStandings({ game }: Scene, beatableMarks: readonly number[]): Standings {
  const { Board, Player, rival, learner } = game.state;
  const lead = Player.wins[rival] - Player.wins[learner];
  const leader = lead > 0 ? rival : learner;
  const row = (player: number, other: number, colour: number): Standings['table']['rows'][number] => ({
    key: String(player),
    cells: [nameOf(game, player), Player.wins[player], Board.draws[0], Player.wins[other]],
    colour,
  });
  return {
    headline: lead === 0 ? 'All square' : game.isOver() ? wins(game, leader) : `In the lead: ${nameOf(game, leader)}`,
    detail: describeStrength(game, beatableMarks),
    table: {
      columns: ['Player', 'Won', 'Drawn', 'Lost'],
      rows: [row(rival, learner, RIVAL_COLOUR), row(learner, rival, LEARNER_COLOUR)],
    },
  };
}
