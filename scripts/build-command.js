import { build } from 'esbuild';
import { bundleOptions } from './bundle-options.js';

/** CommonJS, since Node's ES module loader adds to every start. */
export const buildCommand = () =>
  build({
    ...bundleOptions,
    entryPoints: { urlglass: 'src/cli/main.ts' },
    outdir: 'dist/command',
    outExtension: { '.js': '.cjs' },
    format: 'cjs',
    external: ['node:*'],
    banner: { js: '#!/usr/bin/env node' },
  });
