import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as engine from 'grudge-arena';
import { expect, test } from 'vitest';
import { readBackup } from '../../src/storage/backup-file.ts';
import { grudge } from '../support/cli.ts';
import { ROOT, scratchFolder } from '../support/paths.ts';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const list = (folder, ending) =>
  readdirSync(join(ROOT, folder), { recursive: true })
    .filter((name) => ending.test(name))
    .map((name) => `${folder}/${name}`);
const unindent = (code) => code.replace(/^ +/gm, '');

const manifest = JSON.parse(read('package.json'));
const PAGES = ['README.md', ...list('docs', /\.md$/)];
const SNIPPETS = PAGES.flatMap((page) =>
  [...read(page).matchAll(/^```(\w*)\n(.*?)^```/gms)].map(([, language, code]) => ({ page, language, code })),
);
const inLanguage = (...languages) => SNIPPETS.filter(({ language }) => languages.includes(language));

test("every snippet is prose, another program's settings, or in a language that is checked here", () => {
  expect(inLanguage('text', 'nginx', 'ts', 'js', 'json', 'sh', 'console')).toEqual(SNIPPETS);
});

test('each piece of code is quoted from an example, or compiles against the package, as the examples do', () => {
  const examples = list('examples', /\.[jt]s$/).map((file) => unindent(read(file)));
  const folder = scratchFolder();
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(ROOT, join(folder, 'node_modules/grudge-arena'), 'junction');
  // The library's manual is one program, which tests/memory/package.test.ts runs.
  const files = inLanguage('ts', 'js')
    .filter(
      ({ page, code }) => page !== 'docs/memory-library.md' && !examples.some((one) => one.includes(unindent(code))),
    )
    .map(({ page, language, code }, index) => {
      const file = join(folder, `${page.replace(/\W/g, '-')}-${index}.m${language}`);
      writeFileSync(file, code);
      return file;
    });
  const flags = '--strict --allowJs --noEmit --module preserve --target es2023 --allowImportingTsExtensions';
  const types = ['--skipLibCheck', '--types', 'node', '--typeRoots', join(ROOT, 'node_modules/@types')];
  const sources = [...files, ...list('examples', /\.ts$/).map((file) => join(ROOT, file))];
  const compiler = [join(ROOT, 'node_modules/typescript/bin/tsc'), ...sources, ...flags.split(' '), ...types];
  const { stdout, status } = spawnSync(process.execPath, compiler, { cwd: folder, encoding: 'utf8' });
  expect({ stdout, status }).toEqual({ stdout: '', status: 0 });
});

const READERS = {
  'grudge-level': engine.readLevel,
  'grudge-memories': engine.readMemoryFile,
  'grudge-backup': readBackup,
};

test.each(inLanguage('json'))('the JSON in $page parses, and opens if it is a whole file', ({ page, code }) => {
  expect(() => READERS[JSON.parse(code).format]?.(Buffer.from(code), page)).not.toThrow();
});

test('each command line names a command, flags and scripts that exist', () => {
  const lines = inLanguage('sh', 'console').flatMap(({ code }) => code.replace(/\\?\n +/g, ' ').split(/\n|&&/));
  const helps = new Map();
  const unknown = lines.flatMap((line) => {
    const [words] = line.split(' #');
    const script = /npm run (?:-s )?([\w:]+)/.exec(words)?.[1];
    if (script) return script in manifest.scripts ? [] : [line];
    const command = /\bgrudge(?:\.js)? (level [a-z]+|[a-z]+)/.exec(words)?.[1];
    if (!command) return [];
    if (!helps.has(command)) helps.set(command, grudge(...command.split(' '), '--help').stdout);
    const named = [`Usage: grudge ${command}`, ...(words.match(/--[a-z-]+/g) ?? [])];
    return named.every((name) => new RegExp(`${name}(?![\\w-])`).test(helps.get(command))) ? [] : [line];
  });
  expect(helps.size).toBeGreaterThan(0);
  expect(unknown).toEqual([]);
});

test('every link within the project leads to a file', () => {
  const links = PAGES.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!\w+:|#)([^)#]+)/g)].map(([, target]) => join(dirname(page), target)),
  );
  expect(links.filter((link) => !existsSync(join(ROOT, link)))).toEqual([]);
});

test('the API reference has an entry, with a comment, for everything that is exported', () => {
  const reference = read('dist/api.md');
  expect(Object.keys(engine).filter((name) => !reference.includes(`\n### ${name}\n`))).toEqual([]);
  expect(reference.match(/(?<=^### )\w+(?=\n\n```)/gm)).toBeNull();
  expect(reference).toContain('Runs one game of a mode, a tick at a time.');
});
