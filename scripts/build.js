// Builds dist/. Name targets to build only those: `node scripts/build.js page command`.
import { rmSync } from 'node:fs';

const TARGETS = {
  library: async () => (await import('./build-library.js')).buildLibrary(),
  command: async () => (await import('./build-command.js')).buildCommand(),
  page: async () => (await import('./build-page.js')).buildPage(),
};

const named = process.argv.slice(2);
for (const name of named.length > 0 ? named : Object.keys(TARGETS)) {
  rmSync(`dist/${name}`, { recursive: true, force: true });
  await TARGETS[name]();
}
