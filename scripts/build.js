// Builds dist/. Name targets to build only those: `node scripts/build.js page command`.
import { execFileSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { buildCommand } from './build-command.js';
import { buildLibrary } from './build-library.js';
import { buildPage } from './build-page.js';
import { noticesOf } from './notices.js';

const TARGETS = {
  page: buildPage,
  library: buildLibrary,
  command: buildCommand,
  types: () =>
    void execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.types.json'], {
      stdio: ['ignore', 2, 2],
    }),
};

const named = process.argv.slice(2);
for (const name of named.length > 0 ? named : Object.keys(TARGETS)) {
  rmSync(`dist/${name}`, { recursive: true, force: true });
  const result = await TARGETS[name]();
  // The page carries its notices itself.
  if (result && name !== 'page') writeFileSync(`dist/${name}/NOTICES.txt`, `${noticesOf(result.metafile)}\n`);
}
