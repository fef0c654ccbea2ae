import { expect, test } from 'vitest';
import { eventAt, followEvents } from '../../../src/engine/events.ts';
import { cellAt } from '../../../src/level/grid.ts';
import { pingButtons } from '../../../src/modes/deathmatch/buttons.ts';
import { phraseCall } from '../../../src/modes/deathmatch/comms/phrases.ts';
import { CALL_OUT } from '../../../src/modes/deathmatch/events.ts';
import { explainGoal } from '../../../src/modes/deathmatch/explain.ts';
import { arenaOf, playTicks, startMatch } from '../../support/deathmatch.ts';

const [PLAYER, MATE] = [1, 3];
const WEST = 32_768;
/** A hall with a prize in sight at its east end. The enemy, a person, stays in a far cellar. */
const HALL = arenaOf(
  [
    '#'.repeat(42),
    ...Array(3).fill(`#${'.'.repeat(40)}#`),
    `#.${'#'.repeat(40)}`,
    `#${'.'.repeat(40)}#`,
    '#'.repeat(42),
  ],
  {
    sectors: [
      { name: 'West', areas: [[1, 1, 14, 3]] },
      { name: 'Middle', areas: [[15, 1, 15, 3]] },
      { name: 'East', areas: [[30, 1, 11, 3]] },
      { name: 'Cellar', areas: [[1, 4, 40, 2]] },
    ],
    spawns: [
      { x: 20, y: 1 },
      { x: 40, y: 5 },
    ],
    items: [{ kind: 'ammo', x: 34, y: 2 }],
  },
);

function playAfterPing(buttons, aim) {
  const sides = [
    { size: 2, humans: ['Sam'] },
    { size: 1, humans: ['Foe'] },
  ];
  const match = startMatch({ level: HALL, sides });
  const { game } = match;
  const { Position, Fighter, Command, arena } = game.state;
  Position.x.set([22.5, 40.5, 22.5], 1);
  Position.y.set([1.5, 5.5, 2.5], 1);
  Fighter.facing[MATE] = game.Intent.aim[MATE] = 0;
  Command.buttons[PLAYER] = buttons;
  Command.aim[PLAYER] = aim;
  const readEvents = followEvents(game.world.events);
  const [visited, said, thought] = [new Set(), new Set(), new Set()];
  playTicks(match, 200, () => {
    Command.buttons[PLAYER] = 0;
    visited.add(arena.sectorNames[arena.sectorOf[cellAt(arena.grid, Position.x[MATE], Position.y[MATE])]]);
    thought.add(explainGoal(game, MATE));
    readEvents((slot) => {
      const event = eventAt(game.world.events, slot);
      if (event.type === CALL_OUT) said.add(phraseCall(game, event, PLAYER));
    });
  });
  return { visited: [...visited], said: [...said], thought: [...thought].join('\n') };
}

test('left alone, the bot goes east for the prize', () => {
  expect(playAfterPing(0, 0).visited).toEqual(['Middle', 'East']);
});

test.each(['enemies', 'supplies'])('a bot answers a ping of %s, and goes to look', (kind) => {
  const { visited, said, thought } = playAfterPing(pingButtons(kind, 12), WEST);
  expect(visited.slice(0, 2)).toEqual(['Middle', 'West']);
  expect(said).toContain('On my way to West.');
  expect(thought).toContain(`Sam pinged ${kind} there`);
});

test('a bot keeps out of a sector pinged as dangerous', () => {
  expect(playAfterPing(pingButtons('danger', 12), 0).visited).not.toContain('East');
});
