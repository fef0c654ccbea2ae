import type { ModeView } from '../../../render/mode-view.ts';
import type { Tictactoe } from '../mode.ts';

export const view: ModeView<Tictactoe> = {
  title: 'Tic-tac-toe',
  summary: 'Quill starts out knowing nothing, and writes down every game. Beat it while you still can.',
  fields: [
    {
      key: 'side',
      label: 'You play',
      choices: { both: 'X, then O', x: 'X (first)', o: 'O (second)' },
      initial: 'both',
    },
    { key: 'games', label: 'Games', min: 1, max: 200, initial: 10 },
  ],
  actions: {
    click: { label: 'Mark a square', codes: ['Mouse0'] },
    up: { label: 'Up', codes: ['KeyW', 'ArrowUp'] },
    left: { label: 'Left', codes: ['KeyA', 'ArrowLeft'] },
    down: { label: 'Down', codes: ['KeyS', 'ArrowDown'] },
    right: { label: 'Right', codes: ['KeyD', 'ArrowRight'] },
    mark: { label: 'Mark the chosen square', codes: ['Space', 'Enter'] },
    train: { label: 'Train 10 games', codes: ['KeyG'] },
    trainFully: { label: 'Train until unbeatable', codes: ['KeyU'] },
  },
  settingsFor: ({ side, games }, spectate) => ({ rival: spectate ? 'adversary' : 'human', side, games, paced: true }),
  load: async () => (await import('./game-view.ts')).mountTictactoe,
};
