import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { bundle } from '../../bench/runner/bundle.ts';
import { ROOT, scratchFolder } from '../support/paths.ts';

const node = (args, cwd = ROOT) => execFileSync(process.execPath, args, { cwd, encoding: 'utf8' });

/** A project of a user's, with this package installed. */
function projectWith(file, source) {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(ROOT, join(folder, 'node_modules/grudge-arena'), 'junction');
  writeFileSync(join(folder, 'package.json'), '{"type":"module"}');
  writeFileSync(join(folder, file), source);
  return folder;
}

async function bundleForBrowser(source) {
  const root = projectWith('main.js', source);
  const rolldownOptions = { input: join(root, 'main.js'), preserveEntrySignatures: 'strict' };
  const { output } = await build({
    root,
    configFile: false,
    logLevel: 'error',
    build: { write: false, rolldownOptions },
  });
  const packages = output[0].moduleIds.flatMap((id) => id.match(/.*node_modules\/([^/]+)/)?.[1] ?? []);
  return { code: output[0].code, packages };
}

test('all of the library is under 8 kB gzipped, and brings no package and no DOM', async () => {
  const { code, packages } = await bundleForBrowser("export * from 'grudge-arena/memory';");
  expect(code).toContain('grudge-minds');
  expect(gzipSync(code).length).toBeLessThan(8000);
  expect(packages).toEqual([]);
  expect(code).not.toMatch(/\b(window|document|navigator|indexedDB|localStorage|process|require)\b/);
});

test('the IndexedDB store brings idb alone', async () => {
  expect((await bundleForBrowser("export * from 'grudge-arena/memory/idb';")).packages).toEqual(['idb']);
});

test("the manual's snippets compile, run and print what they say, and wrong facts do not compile", () => {
  const manual = readFileSync(join(ROOT, 'docs/memory-library.md'), 'utf8');
  const snippets = [...manual.matchAll(/```ts\n(.*?)```/gs)].map(([, code]) => code).join('\n');
  const mistakes = ["ada.observe('a', { amo: 1 })", 'ada.choose({ want: { gold: 1 } })', "ada.recall('a')?.facts.gold"];
  const refused = mistakes.map((mistake) => `// @ts-expect-error\nvoid (() => ${mistake});`).join('\n');
  const folder = projectWith('manual.ts', `${snippets}\n${refused}`);
  const flags = '--strict --module nodenext --target es2023 --skipLibCheck --types node --typeRoots'.split(' ');
  const compiler = [
    join(ROOT, 'node_modules/typescript/bin/tsc'),
    'manual.ts',
    ...flags,
    join(ROOT, 'node_modules/@types'),
  ];
  expect(spawnSync(process.execPath, compiler, { cwd: folder, encoding: 'utf8' })).toMatchObject({
    stdout: '',
    status: 0,
  });

  const printed = node(['--import', import.meta.resolve('fake-indexeddb/auto'), 'manual.js'], folder);
  expect(printed.trimEnd().split('\n')).toEqual(
    [...snippets.matchAll(/^console\.log.*; \/\/ (.*)/gm)].map(([, line]) => line),
  );
});

test.each([
  ['scout', [1, -1]],
  ['racing', [-1]],
  ['yuka-vehicle', [1]],
])('the %s example gains from memory, by as much as the manual says', (example, directions) => {
  const manual = readFileSync(join(ROOT, 'docs/memory-library.md'), 'utf8');
  const printed = node([`examples/memory/${example}.js`]);
  const results = [...printed.matchAll(/: ([\d.]+) without memory, ([\d.]+) with/g)];
  expect(results.map(([, without, withMemory]) => Math.sign(withMemory - without))).toEqual(directions);
  for (const [, without, withMemory] of results) expect(manual).toMatch(new RegExp(`${without} +\\| ${withMemory} `));
});

test('observing and telling allocate nothing once warm', async () => {
  // Compiling in the foreground makes "warm" independent of how busy the machine is.
  const flags = ['--no-concurrent-recompilation', await bundle('memory'), '--minds', '10', '--calls', '100000'];
  const [{ observe, observeAndTellOne, observeAndTellAll, choose }] = JSON.parse(node(flags)).crowds;
  // The smallest object takes 16 bytes. `choose` builds a sentence, which shows that the meter works.
  expect(Math.max(observe.bytes, observeAndTellOne.bytes, observeAndTellAll.bytes)).toBeLessThan(1);
  expect(choose.bytes).toBeGreaterThan(100);
});
