import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { builtInLevel, formatLevel } from '../../src/index.ts';
import { expectRefusal, grudge, grudgeJson } from '../support/cli.ts';
import { ROOT, scratchFolder } from '../support/paths.ts';

const SHORT = ['--level', 'crucible', '--minutes', 0.4, '--matches', 4];

function write(name, text) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, text);
  return path;
}

test('any number of workers gives the same score and the same rows, in which a title stays text', () => {
  const level = write('level.json', formatLevel({ ...builtInLevel('crucible'), title: '=1+1, "x"' }));
  const csv = join(scratchFolder(), 'duel.csv');
  const [one, three] = [1, 3].map((workers) => {
    const score = grudgeJson(
      'duel',
      'memory',
      'oracle',
      ...SHORT,
      '--level',
      level,
      '--workers',
      workers,
      '--csv',
      csv,
    );
    return { score, rows: readFileSync(csv, 'utf8').trimEnd().split('\r\n') };
  });
  expect(three).toEqual(one);
  expect(one.score).toMatchObject({ matches: 4, killShare: expect.any(Number), ci95: expect.any(Number) });
  expect(one.rows).toHaveLength(5);
  expect(one.rows[2]).toMatch(/^0,\d+,"'=1\+1, ""x""","memory","oracle",1,/);
});

test('memory takes clearly more kills than the best bot without it', () => {
  const { killShare, ci95 } = grudgeJson('duel', 'memory', 'amnesiac', '--level', 'station', '--matches', 12);
  expect(killShare - ci95).toBeGreaterThan(0.55);
});

test('the example brain beats the amnesiac', () => {
  const example = join(ROOT, 'examples/collector-brain.js');
  expect(
    grudgeJson('duel', example, 'amnesiac', '--matches', 6, '--minutes', 3, '--warm', 1).killShare,
  ).toBeGreaterThan(0.5);
});

test("a replay of a user's brain verifies without the module, and its logging stays out of the JSON", () => {
  const brain = write(
    'brain.mjs',
    `console.log('hello'); export default ({ sectors }) => () => ({ goTo: sectors[0] });`,
  );
  const replay = join(scratchFolder(), 'match.replay');
  const { stdout, stderr } = grudge('match', '--team', brain, '--minutes', 0.2, '--record', replay, '--json');
  rmSync(brain);
  expect(stderr).toBe('hello\n');
  expect(grudgeJson('replay', replay)).toMatchObject({ verified: true, hash: JSON.parse(stdout).hash });
});

test.for([
  ['export const brain = 1;', /brain\.mjs: its default export must be a brain/],
  ['export default (', /brain\.mjs: cannot be loaded as a JavaScript module.*"node --check" on it shows where/],
  [
    'export default () => ({ seconds }) => {\n  if (seconds > 2) throw new Error("lost");\n};',
    /brain\.mjs, playing \w+, at 2\.0 s: lost \(brain\.mjs:2:\d+\)/,
  ],
])('a broken brain is named, with the cause: %s', ([source, message]) => {
  expectRefusal(['duel', write('brain.mjs', source), 'memory', ...SHORT], message);
});

test.for([
  [['duel', 'memory', './absent.js'], /absent\.js: no such file/],
  [['duel', 'memory', 'genius'], /"genius": no such brain/],
  [['duel', 'memory', 'memory', '--level', 'court'], /arena/],
  [['match', '--team', 'oracle'], /only in the lab/],
])('%j is refused', ([args, message]) => expectRefusal(args, message));
