import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { expectRefusal, grudge, grudgeJson, servePage } from '../support/cli.ts';
import { BIN, scratchFolder } from '../support/paths.ts';

test('a match is memory against memory for five minutes, with the same result every time', () => {
  const result = grudgeJson('match');
  expect(result).toMatchObject({ ticks: 18_000, teams: [{ brain: 'memory' }, { brain: 'memory' }] });
  expect(result.bots.map(Object.keys)).toEqual(
    Array(8).fill(['name', 'team', 'kills', 'deaths', 'sectorsKnown', 'longestStuckSeconds']),
  );
  expect(result.teams[0].kills).toBe(result.teams[1].deaths);
  expect(result.teams[0].kills).toBeGreaterThan(5);
  expect(grudge('match').stdout).toContain(result.hash);
});

test("saved memories are used by the next match, and another arena's stay in the file", () => {
  const file = join(scratchFolder(), 'bots.json');
  const known = (...flags) => grudgeJson('match', '--minutes', 0.01, ...flags).bots.map((bot) => bot.sectorsKnown);
  const learned = grudgeJson('match', '--minutes', 1, '--save-memories', file).bots.map((bot) => bot.sectorsKnown);
  grudgeJson('match', '--level', 'crucible', '--minutes', 0.5, '--save-memories', file);
  expect(Math.max(...known())).toBeLessThan(2);
  known('--memories', file).forEach((count, bot) => expect(count).toBeGreaterThanOrEqual(learned[bot] - 1));
  expect(Math.min(...known('--memories', file, '--level', 'crucible'))).toBeGreaterThan(2);
});

test('a recorded match replays to the same hash, with the memories that it began with', () => {
  const [memories, replay] = ['bots.json', 'match.grudge'].map((name) => join(scratchFolder(), name));
  grudgeJson('match', '--minutes', 0.5, '--save-memories', memories);
  const { ticks, hash } = grudgeJson('match', '--minutes', 1, '--seed', 9, '--memories', memories, '--record', replay);
  expect(grudgeJson('replay', replay)).toEqual({ ticks, hash, verified: true });
});

test.for([
  [['--size', 0], /--size.*whole number from 1/],
  [['--minutes', 'long'], /--minutes.*above 0/],
  [['--seed', '1.5'], /--seed/],
  [['--colour'], /unknown option '--colour'/],
  [['--level', 'nowhere'], /nowhere: no such file or built-in level/],
  [['--team', 'memory:forget=2'], /forget must be a number from 0 to 1/],
  [['--memories', 'absent.json'], /absent\.json: cannot be read: no such file/],
  [['--record', ''], /the name of a file to write is empty/],
  [['--record', 'absent/match.grudge'], /absent\/match\.grudge: cannot be written/],
])('match %j is refused with its cause', ([flags, message]) => {
  expectRefusal(['match', ...flags], message);
});

test('a file that is not a memory file is never overwritten, and bad input writes nothing', () => {
  const [notes, replay] = ['notes.txt', 'match.grudge'].map((name) => join(scratchFolder(), name));
  writeFileSync(notes, 'my notes');
  expectRefusal(['match', '--save-memories', notes, '--record', replay], /notes\.txt.*JSON/);
  expect(readFileSync(notes, 'utf8')).toBe('my notes');
  expect(existsSync(replay)).toBe(false);
});

test('a reader that leaves before the end, as head does, is no error', async () => {
  const command = spawn(process.execPath, [BIN, 'match', '--minutes', '0.01']);
  command.stdout.destroy();
  const [stderr, [code]] = await Promise.all([text(command.stderr), once(command, 'exit')]);
  expect({ stderr, code }).toEqual({ stderr: '', code: 0 });
});

test('play serves the page on loopback, and nothing outside it', async () => {
  const { url, stop } = await servePage();
  onTestFinished(stop);
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect(await (await fetch(url)).text()).toContain('<title>Grudge</title>');
  expect((await fetch(`${url}..%2fcli%2fmain.js`)).status).toBe(404);
});

test('scripts are sent gzipped and may be kept, and the page that names them is always asked for', async () => {
  const { url, stop } = await servePage();
  onTestFinished(stop);
  const page = await fetch(url);
  expect(page.headers.get('cache-control')).toBe('no-cache');
  const script = await fetch(url + /assets\/[^"]+\.js/.exec(await page.text())[0]);
  expect(Object.fromEntries(script.headers)).toMatchObject({
    'content-encoding': 'gzip',
    'content-type': 'text/javascript',
    'cache-control': expect.stringContaining('immutable'),
  });
  expect((await script.text()).length).toBeGreaterThan(Number(script.headers.get('content-length')));
});

test('play says so when its port is taken, rather than moving to another database', async () => {
  const occupant = createServer().listen(0, '127.0.0.1');
  await once(occupant, 'listening');
  onTestFinished(() => void occupant.close());
  expectRefusal(['play', '--port', occupant.address().port], /already in use/);
});
