import { readFileSync } from 'node:fs';
import idnaPatterns from 'tr46/lib/regexes.js';
import { packIdnaPatterns, packIdnaTable } from './pack-idna.js';

/** Shrinks our dependencies without changing an answer. */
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
    build.onLoad({ filter: /tr46.lib.regexes\.js$/ }, () => ({ contents: packIdnaPatterns(idnaPatterns) }));
    // qs's stand-in for WeakMap brings twenty packages with it, and a call to `Function`.
    build.onLoad({ filter: /side-channel.index\.js$/ }, () => ({ contents: 'module.exports = () => new WeakMap();' }));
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
