import { defineConfig, type ViteUserConfig } from 'vitest/config';
import manifest from './package.json' with { type: 'json' };
import { gzip } from './scripts/gzip-plugin.ts';
import { offline } from './scripts/offline-plugin.ts';

/** Those of the packages that a build bundles. */
const LICENCES = { fileName: 'licences.md' };
/** V8 folds a `const` into the code that uses it, but loads a `var` each time: a twentieth of a tick. */
const OUTPUT = { topLevelVar: false };

const page: ViteUserConfig = {
  root: 'src/app',
  plugins: [offline(), gzip()],
  // The port is part of the origin, and so of the name of the players' database.
  server: { host: '127.0.0.1', port: 5870, strictPort: true },
  build: {
    outDir: '../../dist/page',
    emptyOutDir: true,
    chunkSizeWarningLimit: 700,
    license: LICENCES,
    rolldownOptions: { output: OUTPUT },
  },
};

const library: ViteUserConfig = {
  // Unbundled, zod loads every locale.
  ssr: { noExternal: ['zod'] },
  build: {
    outDir: 'dist/lib',
    target: 'node20',
    ssrEmitAssets: true,
    cssCodeSplit: false,
    license: LICENCES,
    rolldownOptions: {
      input: {
        index: 'src/index.ts',
        page: 'src/page.ts',
        memory: 'src/memory/index.ts',
        'memory-idb': 'src/memory/idb.ts',
      },
      output: {
        ...OUTPUT,
        chunkFileNames: '[name]-[hash].js',
        assetFileNames: 'page.css',
        banner: ({ name }) => (name === 'page' ? "import './page.css';" : ''),
      },
    },
  },
};

/** Start-up is mostly the finding and linking of files, so the packages that commands start with are bundled. */
const COMMAND_BUNDLES = [
  'bitecs',
  'cli-progress',
  'commander',
  'fflate',
  'jsonc-parser',
  'saxes',
  'simplex-noise',
  'write-file-atomic',
  'zod',
];

const command: ViteUserConfig = {
  ssr: {
    noExternal: true,
    external: Object.keys(manifest.dependencies).filter((name) => !COMMAND_BUNDLES.includes(name)),
  },
  build: {
    outDir: 'dist/cli',
    target: 'node20',
    license: LICENCES,
    rolldownOptions: {
      input: { main: 'src/cli/main.ts', 'duel-worker': 'src/cli/duel-worker.ts' },
      // Flat, so that every chunk finds the page and the worker at the same relative path.
      output: { ...OUTPUT, chunkFileNames: '[name]-[hash].js' },
    },
  },
};

/** `vite build` makes the page, `--ssr` the library, and `--ssr --mode command` the command. */
export default defineConfig(({ isSsrBuild, mode }) => ({
  base: './',
  ...(isSsrBuild ? (mode === 'command' ? command : library) : page),
  test: {
    root: '.',
    testTimeout: 60_000,
    hookTimeout: 60_000,
    projects: [
      {
        test: {
          name: 'node',
          setupFiles: ['tests/support/setup.ts'],
          include: ['tests/**/*.test.ts'],
          exclude: ['tests/browser/**'],
          // The source keeps no module-level state, and importing it afresh for each file takes longer than the tests.
          isolate: false,
          maxWorkers: '100%',
          testTimeout: 180_000,
        },
      },
      {
        test: {
          name: 'browser',
          include: ['tests/browser/**/*.test.ts'],
          testTimeout: 180_000,
          hookTimeout: 60_000,
          // After the rest, and no more than two: a page in play keeps most of a core busy.
          maxWorkers: 2,
          isolate: false,
          sequence: { groupOrder: 1 },
        },
      },
    ],
  },
}));
