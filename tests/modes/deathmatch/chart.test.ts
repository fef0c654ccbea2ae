import { expect, test } from 'vitest';
import { Chart } from '../../../src/modes/deathmatch/view/chart.ts';
import { arenaOf, startMatch } from '../../support/deathmatch.ts';

test('the minimap shows an enemy or an item only as the player last saw it', () => {
  const level = arenaOf(['############', '#..........#', '##########.#', '#..........#', '############'], {
    spawns: [
      { x: 1, y: 1 },
      { x: 1, y: 3 },
    ],
    items: [{ kind: 'rifle', x: 4, y: 3 }],
  });
  const { game } = startMatch({ level, sides: [{ size: 1, humans: ['Ada'] }, { size: 1 }] });
  const { world, Position, Pad, pads } = game.state;
  // The last frame drew the two side by side.
  const chart = new Chart({ game, viewer: 1, shown: { x: [0, 1.5, 2.5], y: [0, 1.5, 1.5] } });
  const marksWith = (player, enemy, seconds = 1) => {
    [Position.x[1], Position.y[1], Position.x[2], Position.y[2]] = [...player, ...enemy];
    world.tick += 60 * seconds;
    chart.look();
    return chart.minimap([]).marks.filter(({ shape }) => shape !== 'arrow');
  };
  const [north, south] = [
    [1.5, 1.5],
    [1.5, 3.5],
  ];
  expect(marksWith(north, [6.5, 3.5])).toEqual([]);
  const rifle = { shape: 'item', x: 4.5, opacity: 1 };
  expect(marksWith(south, [6.5, 3.5])).toMatchObject([rifle, { shape: 'square', x: 6.5 }]);
  Pad.readyTick[pads[0]] = 1e6;
  expect(marksWith(north, [8.5, 3.5])).toMatchObject([rifle, { shape: 'square', x: 6.5 }]);
  expect(marksWith(north, [8.5, 3.5], 5)).toMatchObject([rifle]);
});
