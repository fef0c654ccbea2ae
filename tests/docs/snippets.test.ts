import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as engine from 'grudge-arena';
import { expect, test } from 'vitest';
import { readBackup } from '../../src/storage/backup-file.ts';
import { inLanguage, list, PAGES, PROXY, read, SNIPPETS } from '../support/docs.ts';
import { ROOT, scratchFolder } from '../support/paths.ts';

const unindent = (code) => code.replace(/^ +/gm, '');

test('every snippet is prose, or of a kind that a test runs or compiles', () => {
  expect(inLanguage('nginx')).toEqual([PROXY]);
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

test('every link within the project leads to a file that the package ships', () => {
  const links = PAGES.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!\w+:|#)([^)#]+)/g)].map(([, target]) => join(dirname(page), target)),
  );
  expect(links.filter((link) => !existsSync(join(ROOT, link)))).toEqual([]);
  const shipped = ['README.md', 'LICENSE', ...JSON.parse(read('package.json')).files].map((path) => join(path, '/'));
  expect(links.filter((link) => !shipped.some((path) => join(link, '/').startsWith(path)))).toEqual([]);
});

test('the API reference has an entry, with a comment, for everything that is exported', () => {
  const reference = read('dist/api.md');
  expect(Object.keys(engine).filter((name) => !reference.includes(`\n### ${name}\n`))).toEqual([]);
  expect(reference.match(/(?<=^### )\w+(?=\n\n```)/gm)).toBeNull();
  expect(reference).toContain('Runs one game of a mode, a tick at a time.');
});
