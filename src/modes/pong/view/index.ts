import type { ModeView } from '../../../render/mode-view.ts';
import type { Pong } from '../mode.ts';
import { BALL_SPEEDS, MAX_POINTS } from '../settings.ts';
import { SOUND_SLOTS } from './sounds.ts';

const SPEEDS: Readonly<Record<string, number>> = { slow: 16, normal: BALL_SPEEDS.normal, fast: 30 };

export const view: ModeView<Pong> = {
  title: 'Super Pong',
  summary: 'Pong with walls, spin and three kinds of physics. The Expert remembers where you miss.',
  levelKind: 'board',
  fields: [
    {
      key: 'opponent',
      label: 'Opponent',
      choices: { amateur: 'Amateur', pro: 'Pro', expert: 'Expert', human: 'Second player' },
      initial: 'pro',
    },
    {
      key: 'model',
      label: 'Its style',
      choices: { guess: 'Guesses', follow: 'Follows', lapse: 'Has lapses' },
      initial: 'guess',
      appliesTo: ({ opponent }) => opponent !== 'human',
    },
    { key: 'physics', label: 'Physics', choices: { true: 'True', pool: 'Pool', crazy: 'Crazy' }, initial: 'true' },
    {
      key: 'firmness',
      label: 'Firmness',
      min: 0,
      max: 100,
      initial: 70,
      hint: '%',
      appliesTo: ({ physics }) => physics === 'pool',
    },
    {
      key: 'spin',
      label: 'Rotation',
      choices: { static: 'Static', free: 'Free', incident: 'Incident' },
      initial: 'static',
    },
    { key: 'speed', label: 'Ball', choices: { slow: 'Slow', normal: 'Normal', fast: 'Fast' }, initial: 'normal' },
    { key: 'points', label: 'First to', min: 1, max: MAX_POINTS, initial: 11 },
  ],
  actions: {
    leftUp: { label: 'Up (left player)', codes: ['KeyW'] },
    leftDown: { label: 'Down (left player)', codes: ['KeyS'] },
    rightUp: { label: 'Up (right, or alone)', codes: ['ArrowUp'] },
    rightDown: { label: 'Down (right, or alone)', codes: ['ArrowDown'] },
  },
  lessons: {
    move: {
      actions: ['leftUp', 'leftDown', 'rightUp', 'rightDown'],
      text: 'or the mouse to move',
      pad: 'to move',
      touch: 'Drag up and down to move',
    },
    minds: {
      text: 'Press M at any time to see where the computer expects the ball.',
      pad: 'Press Select at any time to see where the computer expects the ball.',
      touch: 'Tap Minds at any time to see where the computer expects the ball.',
    },
  },
  sounds: Object.values(SOUND_SLOTS),
  settingsFor({ opponent, model, physics, firmness, spin, speed, points }, spectate) {
    const computer = { level: opponent === 'human' ? 'pro' : opponent, model };
    const people = opponent === 'human' ? [{ human: 'Left' }, { human: 'Right' }] : [{ human: 'You' }, computer];
    const [left, right] = spectate ? [{ level: 'expert', model }, computer] : people;
    return { left, right, physics, ...(physics === 'pool' && { firmness }), spin, speed: SPEEDS[speed], points };
  },
  inspect: async () => (await import('./inspection.ts')).inspection,
  load: async () => (await import('./game-view.ts')).mountPong,
};
