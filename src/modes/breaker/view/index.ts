import { BRICK_LIMITS } from '../../../level/bricks.ts';
import type { ModeView } from '../../../render/mode-view.ts';
import type { Breaker } from '../mode.ts';
import { BALL_SPEEDS } from '../settings.ts';

const SPEEDS: Readonly<Record<string, number>> = { slow: 13, normal: BALL_SPEEDS.normal, fast: 22 };

export const view: ModeView<Breaker> = {
  title: 'Breaker',
  summary: 'Clear the bricks on three lives. Or let the autopilot show you how.',
  levelKind: 'bricks',
  fields: [
    { key: 'stage', label: 'First stage', min: 1, max: BRICK_LIMITS.maxStages, initial: 1 },
    { key: 'speed', label: 'Ball', choices: { slow: 'Slow', normal: 'Normal', fast: 'Fast' }, initial: 'normal' },
  ],
  actions: {
    left: { label: 'Left', codes: ['ArrowLeft', 'KeyA'] },
    right: { label: 'Right', codes: ['ArrowRight', 'KeyD'] },
    launch: { label: 'Launch', codes: ['Space', 'ArrowUp', 'Mouse0'] },
    autopilot: { label: 'Autopilot', codes: ['KeyC'] },
  },
  settingsFor: ({ stage, speed }, spectate) => ({ ...(!spectate && { human: 'You' }), stage, speed: SPEEDS[speed] }),
  inspect: async () => (await import('./inspection.ts')).inspection,
  load: async () => (await import('./game-view.ts')).mountBreaker,
};
