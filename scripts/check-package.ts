// Installs the package as a user would, from a tarball and from git, and uses each of its faces.
import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { build, type Rolldown } from 'vite';

const ROOT = fileURLToPath(new URL('..', import.meta.url));

const THREE_EXPORTS = `
import { builtInLevel, deathmatch, Match } from 'grudge-arena';
import { openMinds } from 'grudge-arena/memory';
import { indexedDbStore } from 'grudge-arena/memory/idb';

const minds = await openMinds({ map: 'depot', facts: { ammo: 'amount' } });
minds.get('ada').observe('armoury', { ammo: 40 });
const match = new Match(deathmatch, { level: builtInLevel('depot'), settings: { minutes: 0.1 } }).playToEnd();
// @ts-expect-error The types are real ones.
void (() => match.tick.length);
console.log(match.tick, minds.get('ada').choose({ want: { ammo: 1 } }).place, typeof indexedDbStore('game').read);
`;

async function run(folder: string, program: string, ...args: string[]): Promise<string> {
  return (await promisify(execFile)(program, args, { cwd: folder })).stdout.trim();
}

async function checkCommand(project: string): Promise<void> {
  const grudge = async (...args: string[]) =>
    JSON.parse(await run(project, 'npx', '--no', 'grudge', ...args, '--json'));
  assert.equal((await grudge('match', '--minutes', '1')).ticks, 3600);
  assert.equal((await grudge('duel', 'memory', 'amnesiac', '--matches', '2', '--minutes', '1')).matches, 2);
  for (const command of ['play', 'serve']) {
    const args = [command, '--port', '0', '--host', '127.0.0.1', '--json'];
    const bin = join(project, 'node_modules/.bin/grudge');
    // A server keeps its memories under the home folder.
    const env = { ...process.env, HOME: project };
    const server = spawn(bin, args, { cwd: project, env, stdio: ['ignore', 'pipe', 'inherit'] });
    const exited = once(server, 'exit');
    try {
      const [line] = await Promise.race([once(server.stdout, 'data'), exited]);
      const { url } = JSON.parse(String(line));
      const [, script] = /src="(.+?\.js)"/.exec(await (await fetch(url)).text())!;
      assert.match((await fetch(new URL(script, url))).headers.get('content-type')!, /javascript/);
    } finally {
      server.kill();
      await exited;
    }
  }
}

async function checkTypesAndNode(project: string): Promise<void> {
  const tsc = join(ROOT, 'node_modules/.bin/tsc');
  const strict = ['--strict', '--target', 'es2023', '--lib', 'es2023,dom'];
  await run(project, tsc, 'three-exports.ts', ...strict, '--module', 'nodenext');
  assert.equal(await run(project, process.execPath, 'three-exports.js'), '360 armoury function');
  await run(project, tsc, 'main.ts', ...strict, '--module', 'preserve', '--allowImportingTsExtensions', '--noEmit');
}

/** The packages that a Vite app bundles. */
async function bundledBy(project: string, input: string): Promise<string[]> {
  const rolldownOptions = { input: join(project, input) };
  const options = { root: project, logLevel: 'error', build: { rolldownOptions } } as const;
  const { output } = (await build(options)) as Rolldown.RolldownOutput;
  const modules = output.flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
  return [...new Set(modules.flatMap((id) => /.*node_modules\/([^/]+)/.exec(id)?.[1] ?? []))];
}

async function checkVite(project: string): Promise<void> {
  assert.deepEqual(await bundledBy(project, 'memory-only.ts'), ['grudge-arena']);
  const headless = await bundledBy(project, 'three-exports.ts');
  assert(headless.includes('bitecs') && !headless.includes('three') && !headless.includes('preact'), String(headless));
  assert((await bundledBy(project, 'index.html')).includes('three'));
  assert.match(readFileSync(join(project, 'dist/index.html'), 'utf8'), /rel="stylesheet"/);
}

async function checkInstall(project: string, spec: string): Promise<void> {
  const started = performance.now();
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{"type":"module"}');
  await run(project, 'npm', 'install', '--engine-strict', '--prefer-offline', '--no-audit', '--no-fund', spec);
  cpSync(join(project, 'node_modules/grudge-arena/examples/capture-the-flag'), project, { recursive: true });
  writeFileSync(join(project, 'three-exports.ts'), THREE_EXPORTS);
  writeFileSync(join(project, 'memory-only.ts'), "import * as all from 'grudge-arena/memory'; console.log(all);");
  await checkCommand(project);
  await checkTypesAndNode(project);
  await checkVite(project);
  console.log(`${spec}: works (${Math.round((performance.now() - started) / 1000)} s)`);
}

assert.doesNotMatch(readFileSync(join(ROOT, 'package-lock.json'), 'utf8'), /"resolved"/, 'the lock file names a host');
const scratch = mkdtempSync(join(tmpdir(), 'grudge-package-'));
try {
  const pack = run(ROOT, 'npm', 'pack', '--silent', '--pack-destination', scratch);
  const commit = run(ROOT, 'git', 'rev-parse', 'HEAD');
  // Both end before either's failure is thrown, so that no server is left running.
  const checks = await Promise.allSettled([
    pack.then((output) => checkInstall(join(scratch, 'packed'), join(scratch, output.split('\n').at(-1)!))),
    commit.then((hash) => checkInstall(join(scratch, 'cloned'), `git+${pathToFileURL(ROOT).href}#${hash}`)),
  ]);
  for (const check of checks) if (check.status === 'rejected') throw check.reason;
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
