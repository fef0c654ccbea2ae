import type { ModeView } from '../../../render/mode-view.ts';
import type { Deathmatch } from '../mode.ts';

/** The name under which the bots remember the page's player. */
export const PLAYER_NAME = 'You';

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
    {
      key: 'personalities',
      label: 'Personalities',
      choices: { played: 'When I play', on: 'Always', off: 'Never' },
      initial: 'played',
    },
    { key: 'fighters', label: 'Fighters', min: 2, max: 32, initial: 8 },
    { key: 'minutes', label: 'Minutes', min: 1, max: 60, initial: 5 },
    { key: 'frags', label: 'Frag limit', min: 0, max: 999, initial: 0, hint: '(0: off)' },
  ],
  actions: {
    up: { label: 'Up', codes: ['KeyW', 'ArrowUp'], pad: [] },
    left: { label: 'Left', codes: ['KeyA', 'ArrowLeft'], pad: [] },
    down: { label: 'Down', codes: ['KeyS', 'ArrowDown'], pad: [] },
    right: { label: 'Right', codes: ['KeyD', 'ArrowRight'], pad: [] },
    fire: { label: 'Fire', codes: ['Mouse0', 'Space'], pad: ['Pad7', 'Pad5'] },
    sprint: { label: 'Sprint', codes: ['ShiftLeft', 'ShiftRight', 'Mouse2'], pad: ['Pad6', 'Pad4'] },
    weapon0: { label: 'Pistol', codes: ['Digit1'], pad: ['Pad2'] },
    weapon1: { label: 'Rifle', codes: ['Digit2'], pad: ['Pad3'] },
    weapon2: { label: 'Heavy', codes: ['Digit3'], pad: ['Pad1'] },
    enemies: { label: 'Ping enemies', codes: ['KeyE'], pad: ['Pad12'] },
    supplies: { label: 'Ping supplies', codes: ['KeyQ'], pad: ['Pad14'] },
    danger: { label: 'Ping danger', codes: ['KeyX'], pad: ['Pad15'] },
  },
  sticks: { fire: 'fire' },
  lessons: {
    move: { actions: ['up', 'left', 'down', 'right'], text: 'to move', touch: 'Drag on the left to move' },
    fire: {
      actions: ['fire'],
      text: 'to fire. Aim with the mouse',
      pad: 'to fire. Aim with the right stick',
      touch: 'Drag on the right to aim, and further to fire',
    },
    sprint: {
      actions: ['sprint'],
      text: 'to sprint while you have energy',
      touch: 'Hold Sprint to run while you have energy',
    },
    items: { text: 'Walk over guns and armour to take them. They come back, and the bots time them.' },
    memory: { text: 'The bots know only what they saw, heard or were told. They will still know it next match.' },
    minds: {
      text: 'Press M at any time to see what a bot remembers.',
      pad: 'Press Select at any time to see what a bot remembers.',
      touch: 'Tap Minds at any time to see what a bot remembers.',
    },
    ping: {
      actions: ['enemies', 'supplies', 'danger'],
      text: 'to tell any teammates of enemies, supplies or danger where you aim',
      touch: 'Ping to tell any teammates what lies where you aim',
    },
  },
  settingsFor: ({ rules, difficulty, personalities, fighters, minutes, frags }, spectate, layoutSeed) => ({
    sides: [
      { size: Math.ceil(Number(fighters) / 2), humans: spectate ? [] : [PLAYER_NAME] },
      { size: Math.floor(Number(fighters) / 2) },
    ],
    freeForAll: rules === 'ffa',
    difficulty,
    personalities,
    minutes,
    fragLimit: frags,
    layoutSeed,
  }),
  load: async () => (await import('./game-view.ts')).mountDeathmatch,
  inspect: async () => (await import('./inspect/index.ts')).inspection,
};
