import { spawnSync } from 'node:child_process';
import { bundle, listBenchmarks } from './bundle.ts';
import { compare } from './compare.ts';

const [name, ...flags] = process.argv.slice(2);
if (name === undefined || name.startsWith('--')) {
  process.exitCode = (await compare(process.argv.slice(2))) ? 0 : 1;
} else if (listBenchmarks().includes(name)) {
  const { status } = spawnSync(process.execPath, ['--expose-gc', await bundle(name), ...flags], {
    stdio: 'inherit',
    // npm runs scripts in the package's root; paths in the flags are relative to where the user stands.
    cwd: process.env.INIT_CWD,
  });
  process.exitCode = status ?? 1;
} else {
  console.error(`There is no benchmark "${name}". There are: ${listBenchmarks().join(', ')}`);
  process.exitCode = 2;
}
