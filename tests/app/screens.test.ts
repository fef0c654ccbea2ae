import { expect, test } from 'vitest';
import { Screens } from '../../src/app/screens.ts';

test('a match can be left only through exit', () => {
  const screens = new Screens();
  for (const screen of ['menu', 'starting', 'running', 'results']) screens.go(screen);
  expect(() => screens.go('menu')).toThrow(/no way from the results screen to menu/);
  expect(screens.allows('starting')).toBe(false);
  for (const screen of ['exit', 'starting']) screens.go(screen);
  expect(screens.current.value).toBe('starting');
});
