import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GAMES } from '../../src/app/games.ts';
import { bind, deviceOf, namesOn, rebind } from '../../src/input/actions.ts';
import { leanOf } from '../../src/input/gamepad.ts';

const { actions } = GAMES[0].view;
const allCodes = (bound) => Object.values(bound).flatMap(({ codes }) => codes);

test("a gamepad can do all that one player's keys can in every game, and no button does two things", () => {
  const without = GAMES.flatMap(({ view }) => {
    const bound = bind(view.actions);
    expect(new Set(allCodes(bound)).size).toBe(allCodes(bound).length);
    return Object.keys(bound).filter((action) => namesOn('pad', bound[action]).length === 0);
  });
  expect(without).toEqual(['leftUp', 'leftDown', 'click']);
});

test("taking another action's only key swaps the two", () => {
  const bound = bind(actions, rebind(actions, {}, 'enemies', 'KeyQ'));
  expect([namesOn('keys', bound.enemies), namesOn('keys', bound.supplies)]).toEqual([['Q'], ['E']]);
  expect(bound.enemies.codes).toContain('Pad12');
});

test('after any rebinding, each key does one thing and each action has a key', () => {
  const codes = [...allCodes(bind(actions)).filter((code) => !code.startsWith('Stick')), 'KeyF', 'Mouse4', 'Pad0'];
  const change = fc.tuple(fc.constantFrom(...Object.keys(actions)), fc.constantFrom(...codes));
  fc.assert(
    fc.property(fc.array(change, { minLength: 1, maxLength: 30 }), (changes) => {
      const bindings = changes.reduce((own, [action, code]) => rebind(actions, own, action, code), {});
      const bound = bind(actions, bindings);
      expect(bound[changes.at(-1)[0]].codes).toContain(changes.at(-1)[1]);
      expect(new Set(allCodes(bound)).size).toBe(allCodes(bound).length);
      for (const action of Object.values(bound)) expect(action.codes.map(deviceOf)).toContain('keys');
    }),
  );
});

test('a stick at rest does nothing, and one in a corner is no faster than one pushed straight', () => {
  expect(leanOf(0.1, -0.12)).toEqual({ x: 0, y: 0 });
  expect(leanOf(0, -1).y).toBeCloseTo(-1);
  expect(Math.hypot(...Object.values(leanOf(1, 1)))).toBeCloseTo(1);
});
