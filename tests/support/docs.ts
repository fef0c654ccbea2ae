import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './paths.ts';

export const read = (path) => readFileSync(join(ROOT, path), 'utf8');
export const list = (folder, ending) =>
  readdirSync(join(ROOT, folder), { recursive: true })
    .filter((name) => ending.test(name))
    .map((name) => `${folder}/${name}`);

export const PAGES = ['README.md', ...list('docs', /\.md$/)];
export const SNIPPETS = PAGES.flatMap((page) =>
  [...read(page).matchAll(/^```(\w*)\n(.*?)^```/gms)].map(([, language, code]) => ({ page, language, code })),
);
export const inLanguage = (...languages) => SNIPPETS.filter(({ language }) => languages.includes(language));

/** The settings for nginx, and the commands that start the servers behind it. */
export const PROXY = inLanguage('nginx')[0];
export const PROXIED_SERVERS = SNIPPETS[SNIPPETS.indexOf(PROXY) - 1];
