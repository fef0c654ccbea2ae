import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { inLanguage, PROXIED_SERVERS, read } from '../support/docs.ts';
import { csvLayer, tmxOf } from '../support/levels.ts';
import { BIN, ROOT, scratchFolder } from '../support/paths.ts';
import { until } from '../support/server.ts';
import { startShell } from '../support/shell.ts';

/** Commands that install or test the project cannot be run from within its tests. These files run them. */
const RUN_BY = [
  [/^npm ci$/, '.ci/run', 'npm ci'],
  [/^npm test$/, '.ci/run', 'npm test'],
  [/^npm pack$/, 'scripts/check-package.ts', "'npm', 'pack'"],
  [/^npm install \S+\.tgz$/, 'scripts/check-package.ts', "'npm', 'install'"],
];
const SERVES = /^(npm start|npx vite|(npx )?grudge (play|serve))\b/;
/** The last of a repeated flag counts. */
const SHRINK = { duel: '--matches 2 --minutes 0.2 --workers 1', match: '--minutes 0.2' };

function commandsOf({ language, code }) {
  const typed = language === 'console' ? code.match(/(?<=^\$ ).*/gm).join('\n') : code;
  const commands = typed.replace(/\\\n/g, '').replace(/ #.*/g, '').split(/\n|&&/);
  return commands.map((command) => command.trim()).filter(Boolean);
}

/** A folder with what the reader is taken to have: the command, a map, and each module that the page shows. */
function furnishFolder(page) {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'node_modules/.bin'), { recursive: true });
  symlinkSync(BIN, join(folder, 'node_modules/.bin/grudge'));
  const layer = (name, cell) =>
    csvLayer(
      name,
      Array.from({ length: 12 }, (_, at) => Number(at === cell)),
    );
  writeFileSync(join(folder, 'city.tmx'), tmxOf(layer('Solid', 0) + layer('Solid Level 2', 11)));
  for (const { code } of inLanguage('js').filter((snippet) => snippet.page === page)) {
    const name = /^\/\/ (\S+)\n/.exec(code)?.[1];
    if (name) writeFileSync(join(folder, name), code);
  }
  return folder;
}

async function expectToServe(command, home) {
  const flags = `${command.startsWith('npm') ? '-- ' : ''}--host 127.0.0.1 --port 0`;
  const cwd = command.includes('grudge') ? home : ROOT;
  const shell = startShell(`${command.replace('npx', 'npx --no --')} ${flags}`, { cwd, home });
  const [url] = await until(() => /http:\/\/127\.0\.0\.1:\d+\//.exec(shell.output));
  const [, script] = /src="([^"@]+?\.[jt]s)"/.exec(await (await fetch(url)).text());
  expect((await fetch(new URL(script, url))).headers.get('content-type')).toMatch(/javascript/);
}

// tests/browser/proxy.test.ts runs the one left out.
test.each(inLanguage('sh', 'console').filter((one) => one !== PROXIED_SERVERS))(
  'the commands in $page run',
  async (snippet) => {
    const cwd = furnishFolder(snippet.page);
    for (const command of commandsOf(snippet)) {
      const [, runner, words] = RUN_BY.find(([pattern]) => pattern.test(command)) ?? [];
      if (runner) expect(read(runner)).toContain(words);
      else if (SERVES.test(command)) await expectToServe(command, cwd);
      else {
        const shell = startShell(`${command} ${SHRINK[command.split(' ')[1]] ?? ''}`, { cwd });
        const code = await shell.exited;
        expect(code, `${command}\n${shell.output}`).toBe(0);
      }
    }
  },
);
