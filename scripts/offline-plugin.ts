import { createHash } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import type { Plugin, Rolldown } from 'vite';

const WORKER = 'service-worker.js';
const SOURCE = fileURLToPath(new URL('../src/app/service-worker.ts', import.meta.url));

/** Builds the service worker, and tells it the files of this build. */
export function offline(): Plugin {
  return {
    name: 'offline',
    apply: 'build',
    enforce: 'post',
    buildStart() {
      this.emitFile({ type: 'chunk', id: SOURCE, fileName: WORKER });
    },
    generateBundle(_options, bundle) {
      const files = Object.keys(bundle).filter((name) => name !== WORKER);
      // The page names its assets by their hashes, and they name theirs.
      const page = (bundle['index.html'] as Rolldown.OutputAsset).source;
      const version = createHash('sha256').update(page).update(files.join()).digest('hex').slice(0, 16);
      const worker = bundle[WORKER] as Rolldown.OutputChunk;
      worker.code = `const BUILD = ${JSON.stringify({ version, files })};\n${worker.code}`;
    },
  };
}
