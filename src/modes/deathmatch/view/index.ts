import type { ModeView } from '../../../render/mode-view.ts';
import type { Deathmatch } from '../mode.ts';

const PLAYER_NAME = 'You';

export const view: ModeView<Deathmatch> = {
  title: 'Deathmatch',
  summary: 'Find the good guns before they do. They will remember where they were.',
  levelKind: 'arena',
  fields: [
    { key: 'rules', label: 'Rules', choices: { teams: 'Two teams', ffa: 'Free-for-all' }, initial: 'teams' },
    {
      key: 'difficulty',
      label: 'Difficulty',
      choices: { easy: 'Easy', normal: 'Normal', hard: 'Hard' },
      initial: 'normal',
    },
    { key: 'fighters', label: 'Fighters', min: 2, max: 32, initial: 8 },
    { key: 'minutes', label: 'Minutes', min: 1, max: 60, initial: 5 },
    { key: 'frags', label: 'Frag limit', min: 0, max: 999, initial: 0, hint: '0 for none' },
  ],
  actions: {
    up: { label: 'Up', codes: ['KeyW', 'ArrowUp'] },
    left: { label: 'Left', codes: ['KeyA', 'ArrowLeft'] },
    down: { label: 'Down', codes: ['KeyS', 'ArrowDown'] },
    right: { label: 'Right', codes: ['KeyD', 'ArrowRight'] },
    fire: { label: 'Fire', codes: ['Mouse0', 'Space'] },
    sprint: { label: 'Sprint', codes: ['ShiftLeft', 'ShiftRight', 'Mouse2'] },
    weapon0: { label: 'Pistol', codes: ['Digit1'] },
    weapon1: { label: 'Rifle', codes: ['Digit2'] },
    weapon2: { label: 'Heavy', codes: ['Digit3'] },
    enemies: { label: 'Ping enemies', codes: ['KeyE'] },
    supplies: { label: 'Ping supplies', codes: ['KeyQ'] },
    danger: { label: 'Ping danger', codes: ['KeyX'] },
  },
  settingsFor: ({ rules, difficulty, fighters, minutes, frags }, spectate, layoutSeed) => ({
    sides: [
      { size: Math.ceil(Number(fighters) / 2), humans: spectate ? [] : [PLAYER_NAME] },
      { size: Math.floor(Number(fighters) / 2) },
    ],
    freeForAll: rules === 'ffa',
    difficulty,
    minutes,
    fragLimit: frags,
    layoutSeed,
  }),
  load: async () => (await import('./game-view.ts')).mountDeathmatch,
  inspect: async () => (await import('./inspect/index.ts')).inspection,
};
