import { expect, test } from 'vitest';
import { measurePersonalities } from '../../../bench/workloads/temperaments.ts';
import { playTicks, startMatch } from '../../support/deathmatch.ts';

const MARKS = {
  bold: 'chasingPercent',
  timid: 'fleeingPercent',
  forgetful: 'forgottenPerMinute',
  gossip: 'retoldPerMinute',
  vengeful: 'avengingPercent',
};

test('each personality stands half as high again as every other on its own figure', () => {
  const figures = measurePersonalities('depot', 2, 3, 1);
  for (const [name, mark] of Object.entries(MARKS)) {
    const others = Object.keys(MARKS).filter((other) => other !== name);
    expect(figures[name][mark]).toBeGreaterThan(1.5 * Math.max(...others.map((other) => figures[other][mark])));
  }
});

test('"played" gives personalities where a person plays, and leaves a match of bots as it was', () => {
  const hashOf = (personalities) => playTicks(startMatch({ personalities }), 1200).hash();
  expect(hashOf('played')).toBe(hashOf(undefined));
  expect(hashOf('on')).not.toBe(hashOf(undefined));
  const { seats } = startMatch({ personalities: 'played', sides: [{ size: 4, humans: ['Ada'] }, { size: 4 }] }).game;
  expect(seats[0].personality).toBeUndefined();
  expect(new Set(seats.slice(1).map(({ personality }) => personality))).toEqual(new Set(Object.keys(MARKS)));
});
