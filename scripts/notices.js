import { readdirSync, readFileSync } from 'node:fs';

const read = (path) => readFileSync(path, 'utf8');

/** The licence texts of this project and of every package that went into a bundle, from esbuild's metafile. */
export function noticesOf(metafile) {
  const inputs = Object.values(metafile.outputs).flatMap((output) => Object.entries(output.inputs));
  const used = inputs.filter(([, { bytesInOutput }]) => bytesInOutput > 0).map(([path]) => path);
  const folders = new Set(used.flatMap((path) => /^(?!\().*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []));
  const packages = [...folders].sort().map((folder) => noticeOfPackage(folder, used));
  const notices = [`urlglass\n\n${read('LICENSE')}`, read('scripts/data-notices.txt'), ...packages];
  return notices.map((notice) => notice.trim().replaceAll('\r', '')).join('\n\n----\n\n');
}

function noticeOfPackage(folder, used) {
  const { name, version, license } = JSON.parse(read(`${folder}/package.json`));
  const file = readdirSync(folder)
    .sort()
    .find((entry) => /^licen[cs]e/i.test(entry));
  const sources = used.filter((path) => path.startsWith(`${folder}/`)).sort();
  return `${name} ${version} (${license})\n\n${file ? read(`${folder}/${file}`) : headersOf(sources, license)}`;
}

/** A package with no licence file has its notices at the top of each source. */
function headersOf(sources, license) {
  const headers = new Set(sources.flatMap((path) => /^(?:\/\/.*\n)+/.exec(read(path)) ?? []));
  // The Apache licence asks for a copy of itself, and TypeScript's is the plain text.
  if (license.includes('Apache-2.0')) headers.add(read('node_modules/typescript/LICENSE.txt'));
  return [...headers].join('\n').replace(/^\/\/ ?/gm, '');
}
