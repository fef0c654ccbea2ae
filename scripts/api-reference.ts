// Writes dist/api.md from the declarations that the compiler emits, and their comments.
import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { parseSync } from 'vite';
import manifest from '../package.json' with { type: 'json' };

const TYPES = 'dist/types';

interface Entry {
  readonly name: string;
  readonly source: string;
  readonly comment: string;
  readonly code: string;
}

/** Reads a source file's declaration of a name, following it to the file that holds it. */
function describe(source: string, name: string): Entry {
  const path = join(TYPES, source.replace(/\.tsx?$/, '.d.ts'));
  const text = readFileSync(path, 'utf8');
  const { program, comments } = parseSync(path, text);
  for (const node of program.body) {
    if (node.type !== 'ExportNamedDeclaration') continue;
    const { declaration, specifiers } = node;
    if (node.source && specifiers.some(({ exported }) => 'name' in exported && exported.name === name)) {
      return describe(join(dirname(source), node.source.value), name);
    }
    if (!declaration) continue;
    const { id } = declaration.type === 'VariableDeclaration' ? declaration.declarations[0] : declaration;
    if (!id || !('name' in id) || id.name !== name) continue;
    const above = comments.find(({ end }) => end <= node.start && text.slice(end, node.start).trim() === '');
    const code = text
      .slice(declaration.start, declaration.end)
      .replace(/^declare /, '')
      .replace(/^ +(#private|private .*);\n/gm, '')
      .replace(/import\(".+?"\)\./g, '');
    return { name, source, code, comment: above?.value.replace(/^ *\* ?/gm, '').trim() ?? '' };
  }
  throw new Error(`${path} does not declare ${name}`);
}

/** An entry point's exports, under the line comments that divide it. */
function listSections(source: string): Map<string, Entry[]> {
  const { module, comments } = parseSync(source, readFileSync(source, 'utf8'));
  const sections = new Map<string, Entry[]>();
  for (const { exportName, start } of module.staticExports.flatMap(({ entries }) => entries)) {
    const heading = comments.findLast(({ type, end }) => type === 'Line' && end < start)?.value.trim() ?? 'Exports';
    sections.set(heading, [...(sections.get(heading) ?? []), describe(source, exportName.name!)]);
  }
  return sections;
}

function formatEntry({ name, source, comment, code }: Entry, module: string): string {
  const heading = `<a id="${module}.${name}"></a>\n\n### ${name}`;
  return [heading, comment, `\`\`\`ts\n${code}\n\`\`\``, `From \`${source}\`.`].filter(Boolean).join('\n\n');
}

const parts = [`# API reference\n\nGenerated from the source of ${manifest.name} ${manifest.version}.`];
for (const [subpath, target] of Object.entries(manifest.exports)) {
  if (typeof target === 'string') continue;
  const module = join(manifest.name, subpath);
  const sections = [...listSections(relative(TYPES, target.types).replace(/\.d\.ts$/, '.ts'))];
  const contents = sections.map(
    ([heading, entries]) =>
      `- ${heading.replace(/\.$/, '')}: ${entries.map(({ name }) => `[${name}](#${module}.${name})`).join(', ')}`,
  );
  const entries = sections.flatMap(([, listed]) => listed.map((entry) => formatEntry(entry, module)));
  parts.push(`## \`${module}\``, contents.join('\n'), ...entries);
}
writeFileSync('dist/api.md', `${parts.join('\n\n')}\n`);
