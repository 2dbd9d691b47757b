/** What the library, the command and the page have in common as esbuild bundles. */

/**
 * whatwg-url loads the tables of every legacy encoding, 100 kB gzip, for a query encoding that we never set.
 * Its UTF-8 needs only the small module.
 */
const withoutLegacyEncodings = {
  name: 'without-legacy-encodings',
  setup(build) {
    build.onResolve({ filter: /^@exodus\/bytes\/encoding\.js$/ }, ({ resolveDir, kind }) =>
      build.resolve('@exodus/bytes/encoding-lite.js', { resolveDir, kind }),
    );
  },
};

/** The browser builds of our dependencies use no Node API, so they serve every runtime. */
export const bundleOptions = {
  bundle: true,
  platform: 'browser',
  mainFields: ['browser', 'module', 'main'],
  target: 'es2023',
  charset: 'ascii',
  legalComments: 'none',
  metafile: true,
  logLevel: 'warning',
  plugins: [withoutLegacyEncodings],
};
