import { MAX_TEAM_SIZE, type ArenaGame } from '../../ai/kit/arena-mode.ts';
import type { Floor } from '../../ai/kit/floor.ts';
import type { GameEvent } from '../../engine/events.ts';
import type { Point } from '../camera.ts';
import type { ModeView } from '../mode-view.ts';
import type { Stage } from '../stage.ts';
import { probeArenaGame } from './probe.ts';

/** How a game of an `arenaMode` looks. */
export interface ArenaLook<State extends Floor = Floor> {
  readonly title: string;
  /** A line for the menu. */
  readonly summary: string;
  /** Labels of the facts that the overlay lists and draws as a heat map. */
  readonly facts: Readonly<Record<string, string>>;
  /** Draws a prop that is in sight, by adding to `stage.shapes`. */
  drawProp(stage: Stage, at: Point, prop: number, state: State): void;
  /** A line for the feed and the timeline. `nameOf` names a player. */
  describeEvent(event: GameEvent, nameOf: (entity: number) => string): string;
  /** A floor cell's colour; by default its sector's. */
  floorColour?(cell: number, state: State): number;
  /** A line at the foot of a player's screen. */
  hint?(player: number, state: State): string;
}

/** Gives an `arenaMode` its menu options, controls, camera, fog, figures, scores and overlay. */
export function arenaView<State extends Floor>(look: ArenaLook<State>): ModeView<ArenaGame<State>> {
  return {
    title: look.title,
    summary: look.summary,
    levelKind: 'arena',
    fields: [
      { key: 'size', label: 'Team size', min: 1, max: MAX_TEAM_SIZE, initial: 3 },
      { key: 'minutes', label: 'Minutes', min: 1, max: 60, initial: 3 },
    ],
    actions: {
      up: { label: 'Up', codes: ['KeyW', 'ArrowUp'] },
      left: { label: 'Left', codes: ['KeyA', 'ArrowLeft'] },
      down: { label: 'Down', codes: ['KeyS', 'ArrowDown'] },
      right: { label: 'Right', codes: ['KeyD', 'ArrowRight'] },
    },
    sticks: {},
    lessons: { move: { actions: ['up', 'left', 'down', 'right'], text: 'to move', touch: 'Drag on the left to move' } },
    settingsFor: ({ size, minutes }, spectate) => ({ size, minutes, human: !spectate }),
    async load() {
      const { mountArenaGame } = await import('./game-view.ts');
      return (game, devices, players) => mountArenaGame(look, game, devices, players);
    },
    inspect: async () => ({ probe: (game) => probeArenaGame(look, game) }),
  };
}
