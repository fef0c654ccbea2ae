import { fileURLToPath } from 'node:url';

// A benchmark runs as one file in `.bench`.
export const ROOT = fileURLToPath(new URL(/* @vite-ignore */ '..', import.meta.url));
export const BIN = `${ROOT}bin/grudge.js`;
