import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { inLanguage, PROXIED_SERVERS } from '../support/docs.ts';
import { csvLayer, tmxOf } from '../support/levels.ts';
import { BIN, ROOT, scratchFolder } from '../support/paths.ts';
import { until } from '../support/server.ts';
import { startShell } from '../support/shell.ts';

/** These cannot be run from within the tests. .ci/run and scripts/check-package.ts run them. */
const RUN_ELSEWHERE = /^npm (ci|test|pack|install \S+\.tgz)$/;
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

async function expectToRun(command, cwd) {
  const shell = startShell(`${command} ${SHRINK[command.split(' ')[1]] ?? ''}`, { cwd });
  const code = await shell.exited;
  expect(code, `${command}\n${shell.output}`).toBe(0);
}

// tests/browser/proxy.test.ts runs the one left out.
test.each(inLanguage('sh', 'console').filter((one) => one !== PROXIED_SERVERS))(
  'the commands in $page run',
  async (snippet) => {
    const folder = furnishFolder(snippet.page);
    const commands = commandsOf(snippet).filter((command) => !RUN_ELSEWHERE.test(command));
    expect(commands).not.toEqual([]);
    for (const command of commands) await (SERVES.test(command) ? expectToServe : expectToRun)(command, folder);
  },
);
