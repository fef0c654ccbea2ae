import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export function listBenchmarks(): string[] {
  return readdirSync(join(ROOT, 'bench'))
    .filter((file) => file.endsWith('.ts'))
    .map((file) => basename(file, '.ts'));
}

/** Builds a benchmark as the library is built, so that it times the code that users get. Returns the script's path. */
export async function bundle(name: string): Promise<string> {
  const outDir = join(ROOT, '.bench');
  await build({
    configFile: false,
    root: ROOT,
    logLevel: 'error',
    build: {
      ssr: `bench/${name}.ts`,
      outDir,
      emptyOutDir: false,
      target: 'node20',
      rolldownOptions: { output: { topLevelVar: false } },
    },
  });
  return join(outDir, `${name}.js`);
}
