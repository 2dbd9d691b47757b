import { execFileSync } from 'node:child_process';
import { chmodSync, copyFileSync, rmSync } from 'node:fs';
import { build } from 'esbuild';
import { bundleOptions } from './bundle-options.js';

const FOLDER = 'dist/command';
const LAUNCHER = `${FOLDER}/urlglass.cjs`;

/** Packages that build tables as they load, and the functions and classes that we use of them. */
const DEFERRED = {
  fflate: ['deflateSync', 'gzipSync', 'zlibSync', 'Gunzip', 'Inflate', 'Unzlib'],
  'jsonc-parser': ['applyEdits', 'format', 'visit'],
};

const forwarder = (path, name) =>
  `export function ${name}(...args) {
    const real = require('real:${path}').${name};
    return new.target ? new real(...args) : real(...args);
  }`;

/** Loads each of those packages at its first call, which most runs never make. */
const deferPackages = {
  name: 'defer-packages',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: new RegExp(`^(?:real:)?(?:${Object.keys(DEFERRED).join('|')})$`) }, ({ path, namespace }) => {
      if (namespace === 'real') return undefined;
      return { path: path.replace('real:', ''), namespace: namespace === 'deferred' ? 'real' : 'deferred' };
    });
    onLoad({ filter: /./, namespace: 'deferred' }, ({ path }) => ({
      contents: DEFERRED[path].map((name) => forwarder(path, name)).join('\n'),
    }));
    onLoad({ filter: /./, namespace: 'real' }, ({ path }) => ({
      contents: `export { ${DEFERRED[path]} } from '${path}';`,
      resolveDir: '.',
    }));
  },
};

/** V8 caches only the functions that have run, so the cache is saved after a typical report. */
function saveCodeCache() {
  const warmUp = `
    const { script } = require('./${LAUNCHER}');
    process.on('exit', () => require('node:fs').writeFileSync('${FOLDER}/program.cache', script.createCachedData()));`;
  const url = 'https://www.shop.example/cart/42?next=%2Fpay%3Fstep%3D2&q=a+b&utm_source=mail#top';
  rmSync(`${FOLDER}/program.cache`, { force: true });
  execFileSync(process.execPath, ['-e', warmUp, 'urlglass', url]);
}

/** The program is one function that the launcher calls. Both are scripts, since the ES module loader is slower. */
export async function buildCommand() {
  const result = await build({
    ...bundleOptions,
    entryPoints: { program: 'src/cli/main.ts' },
    outdir: FOLDER,
    format: 'cjs',
    external: ['node:*'],
    minifyWhitespace: true,
    minifySyntax: true,
    lineLimit: 500,
    banner: { js: '(function (require, __filename, __dirname) {"use strict";' },
    footer: { js: '})' },
    plugins: [...bundleOptions.plugins, deferPackages],
  });
  copyFileSync('src/cli/launch.cjs', LAUNCHER);
  chmodSync(LAUNCHER, 0o755);
  saveCodeCache();
  return result;
}
