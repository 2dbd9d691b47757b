import * as urlglass from '../dist/library/index.js';
import { medianOf, printTable } from './measure.js';

const JOBS = {
  'new URL': (url) => new URL(url).hostname,
  inspect: urlglass.inspect,
  clean: urlglass.clean,
  unwrap: urlglass.unwrap,
  redact: urlglass.redact,
  edit: (url) => urlglass.edit(url, { set: { page: '2' } }),
  compare: (url) => urlglass.compare(url, `${url}x`),
  extractUrls: (url) => urlglass.extractUrls(`See ${url} for more.`),
};

export function benchLibrary(urls) {
  const perUrl = Object.entries(JOBS).map(([name, job]) => {
    function pass() {
      for (const url of urls) job(url);
    }
    // V8 is still compiling during the first passes.
    medianOf(3, pass);
    const time = medianOf(7, pass);
    return [name, (time * 1000) / urls.length];
  });
  printTable(
    ['Function', 'µs a URL', 'Times `new URL`'],
    perUrl.map(([name, time]) => [`\`${name}\``, time.toFixed(2), (time / perUrl[0][1]).toFixed(1)]),
  );
}
