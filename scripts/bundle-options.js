import { readFileSync } from 'node:fs';
import { packIdnaTable } from './pack-idna-table.js';

/** Cuts 150 kB gzip from our dependencies without changing an answer. */
const slimDependencies = {
  name: 'slim-dependencies',
  setup(build) {
    // whatwg-url loads the tables of every legacy encoding, for a query encoding that we never set.
    build.onResolve({ filter: /^@exodus\/bytes\/encoding\.js$/ }, ({ resolveDir, kind }) =>
      build.resolve('@exodus/bytes/encoding-lite.js', { resolveDir, kind }),
    );
    build.onLoad({ filter: /tr46.lib.mappingTable\.json$/ }, ({ path }) => ({
      contents: packIdnaTable(JSON.parse(readFileSync(path, 'utf8'))),
    }));
    // qs loads it only to word an assertion in `stringify`, which we never call.
    build.onLoad({ filter: /object-inspect.index\.js$/ }, () => ({ contents: 'module.exports = String;' }));
  },
};

/** Shared by the library, the command and the page. Our dependencies' browser builds serve every runtime. */
export const bundleOptions = {
  bundle: true,
  platform: 'browser',
  mainFields: ['browser', 'module', 'main'],
  target: 'es2023',
  charset: 'ascii',
  legalComments: 'none',
  metafile: true,
  logLevel: 'warning',
  plugins: [slimDependencies],
};
