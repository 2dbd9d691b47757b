import { build } from 'esbuild';
import { bundleOptions } from './bundle-options.js';

/**
 * Each of these is an entry of its own, which makes esbuild cut the code into chunks by who needs them.
 * A program that imports only `clean` then gets only those chunks from its bundler.
 */
const LIGHT_MODULES = [
  'engine/transform/clean',
  'engine/transform/decode',
  'engine/transform/defang',
  'engine/transform/edit',
  'engine/transform/encode',
  'engine/transform/redact',
  'engine/paste/extract-urls',
  'engine/servers/read-query',
  'engine/unwrap/unwrap',
  'report/inspect',
];

export const buildLibrary = () =>
  build({
    ...bundleOptions,
    entryPoints: ['index', ...LIGHT_MODULES].map((name) => `src/${name}.ts`),
    entryNames: '[name]',
    outdir: 'dist/library',
    format: 'esm',
    splitting: true,
  });
