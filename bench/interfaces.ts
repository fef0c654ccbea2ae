// What users wait for through every interface, as the table of docs/performance.md. Needs a build and Chromium.
import { timeCommands } from './interfaces/commands.ts';
import { timeEditor } from './interfaces/editor.ts';
import { timeImporters, timeLibrary, timeSeeks, timeServer } from './interfaces/features.ts';
import { timePage } from './interfaces/page.ts';
import { formatTimings, type Timing } from './interfaces/timing.ts';
import { readFlags } from './workloads/inputs.ts';

const JOBS: Record<string, () => Timing[] | Promise<Timing[]>> = {
  commands: timeCommands,
  page: timePage,
  seeks: timeSeeks,
  importers: timeImporters,
  editor: timeEditor,
  library: timeLibrary,
  server: timeServer,
};

const names = readFlags({ only: Object.keys(JOBS).join() }).only.split(',');
if (names.some((name) => !Object.hasOwn(JOBS, name))) {
  console.error(`--only takes some of ${Object.keys(JOBS).join()}`);
  process.exit(2);
}
const timings: Timing[] = [];
for (const name of names) {
  const startMs = performance.now();
  timings.push(...(await JOBS[name]()));
  console.error(`${name}: ${Math.round((performance.now() - startMs) / 1000)} s`);
}
console.log(formatTimings(timings));
