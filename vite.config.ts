import { defineConfig } from 'vitest/config';
import { offline } from './scripts/offline-plugin.ts';

/** `vite build` makes the page, and `vite build --ssr` the library and the command. */
export default defineConfig(({ isSsrBuild }) => ({
  root: isSsrBuild ? '.' : 'src/app',
  base: './',
  plugins: isSsrBuild ? [] : [offline()],
  // The port is part of the origin, and so of the name of the players' database.
  server: { host: '127.0.0.1', port: 5870, strictPort: true },
  // Unbundled, zod loads every locale, which is a fifth of a command's start-up.
  ssr: isSsrBuild ? { noExternal: ['zod'] } : {},
  build: isSsrBuild
    ? {
        outDir: 'dist/lib',
        target: 'node20',
        ssrEmitAssets: true,
        cssCodeSplit: false,
        rolldownOptions: {
          input: {
            index: 'src/index.ts',
            page: 'src/page.ts',
            memory: 'src/memory/index.ts',
            'memory-idb': 'src/memory/idb.ts',
            cli: 'src/cli/main.ts',
            'duel-worker': 'src/cli/duel-worker.ts',
          },
          // Flat, so that every chunk finds the page and the workers at the same relative path.
          output: {
            chunkFileNames: '[name]-[hash].js',
            assetFileNames: 'page.css',
            banner: ({ name }) => (name === 'page' ? "import './page.css';" : ''),
          },
        },
      }
    : { outDir: '../../dist/page', emptyOutDir: true, chunkSizeWarningLimit: 700 },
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
          testTimeout: 60_000,
        },
      },
      {
        test: {
          name: 'browser',
          include: ['tests/browser/**/*.test.ts'],
          testTimeout: 180_000,
          hookTimeout: 60_000,
          // One browser at a time, after the rest: software WebGL takes every core it can get.
          fileParallelism: false,
          sequence: { groupOrder: 1 },
        },
      },
    ],
  },
}));
