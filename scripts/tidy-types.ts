// The compiler keeps imports of style sheets in its declarations, where a user's compiler cannot resolve them.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const TYPES = 'dist/types';

for (const name of readdirSync(TYPES, { recursive: true, encoding: 'utf8' })) {
  if (!name.endsWith('.d.ts')) continue;
  const path = join(TYPES, name);
  writeFileSync(path, readFileSync(path, 'utf8').replace(/^import '.+\.css';\n/gm, ''));
}
