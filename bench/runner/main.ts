import { spawnSync } from 'node:child_process';
import { bundle, listBenchmarks } from './bundle.ts';

const [name, ...flags] = process.argv.slice(2);
if (listBenchmarks().includes(name)) {
  const { status } = spawnSync(process.execPath, ['--expose-gc', await bundle(name), ...flags], {
    stdio: 'inherit',
    // npm runs scripts in the package's root; paths in the flags are relative to where the user stands.
    cwd: process.env.INIT_CWD,
  });
  process.exitCode = status ?? 1;
} else {
  console.error(`Name a benchmark: ${listBenchmarks().join(', ')}`);
  process.exitCode = 2;
}
