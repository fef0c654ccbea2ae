import { TICKS_PER_SECOND } from '../../../engine/world.ts';
import { Drop } from '../../../level/bricks.ts';
import { DROP_LOOKS } from '../../../render/level-colours.ts';
import type { Hud, Standings } from '../../../render/mode-view.ts';
import { WHITE } from '../../../render/palette.ts';
import { isWon } from '../rules/state.ts';
import { DROPS } from '../tuning.ts';
import type { HighScores } from './high-scores.ts';
import type { Scene } from './scene.ts';

const HARM_TICKS = 50;
const BEST_COLOUR = 0xffd84d;

function noteOf({ game, isPlayed, controls }: Scene): string | undefined {
  const { Run, paddle } = game.state;
  if (game.isOver()) return undefined;
  if (Run.isWrecking[paddle]) return 'Stalled: the ball now smashes unbreakable bricks too';
  const isWaiting = isPlayed && Run.serveIn[paddle] > 0 && !Run.isPiloted[paddle];
  if (!isWaiting) return undefined;
  if (controls.device === 'touch') return 'Drag to move; tap to launch';
  const mouse = controls.device === 'keys' ? ' or the mouse' : '';
  return `${controls.namesOf('left', 'right')}${mouse} to move; ${controls.namesOf('launch')} to launch`;
}

export function describeHud(scene: Scene, highScores: HighScores): Hud {
  const { game, isPlayed, lifeLostTick } = scene;
  const { Run, paddle, set } = game.state;
  const best = highScores.list.at(0)?.score;
  const powers = (['wide', 'slow', 'fire'] as const)
    .filter((power) => Run[power][paddle] > 0)
    .map((power) => ({
      ...DROP_LOOKS[Drop[power]],
      value: Math.ceil(Run[power][paddle] / TICKS_PER_SECOND),
      max: DROPS[`${power}Ticks`] / TICKS_PER_SECOND,
    }));
  const isPiloted = Run.isPiloted[paddle] === 1;
  return {
    clock: `Stage ${Run.stage[paddle] + 1} of ${set.stages.length}`,
    scores: [
      { label: 'Score', value: Run.score[paddle], colour: WHITE },
      { label: 'Lives', value: Run.lives[paddle], colour: DROP_LOOKS[Drop.life].colour },
      ...(best === undefined ? [] : [{ label: 'Best', value: best, colour: BEST_COLOUR }]),
    ],
    gauges: powers,
    slots: isPlayed
      ? [{ label: `Autopilot ${isPiloted ? 'on' : 'off'}`, action: 'autopilot', state: isPiloted ? 'active' : 'ready' }]
      : [],
    note: noteOf(scene),
    harm: game.isOver() ? 0 : Math.max(0, 1 - (game.world.tick - lifeLostTick) / HARM_TICKS),
  };
}

export function describeStandings({ game, isPlayed }: Scene, highScores: HighScores): Standings {
  const { Run, paddle, set } = game.state;
  const { list, startedAt, isUnavailable } = highScores;
  const stage = `stage ${Run.stage[paddle] + 1}`;
  const outcome = isWon(game.state) ? 'All clear' : game.isOver() ? 'Game over' : 'So far';
  const remarks = [
    `${set.title}, ${stage} of ${set.stages.length}.`,
    list.at(0)?.startedAt === startedAt && 'A new high score!',
    isPlayed &&
      Run.wasPiloted[paddle] === 1 &&
      'Only points from before the autopilot took over count as a high score.',
    isUnavailable && 'High scores cannot be kept in this browser.',
  ];
  return {
    headline: `${outcome}: ${Run.score[paddle].toLocaleString()} points`,
    detail: remarks.filter(Boolean).join(' '),
    table: {
      columns: ['High scores', 'Stages', 'Points'],
      rows:
        list.length === 0
          ? [{ key: '', cells: ['None yet', '', ''] }]
          : list.map((entry, rank) => ({
              key: String(entry.startedAt),
              cells: [
                `${rank + 1}. ${entry.startedAt === startedAt ? 'This game' : new Date(entry.startedAt).toLocaleDateString()}`,
                [...new Set([entry.firstStage, entry.lastStage])].join('–'),
                entry.score.toLocaleString(),
              ],
              marked: entry.startedAt === startedAt,
            })),
    },
  };
}
