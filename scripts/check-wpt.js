// Checks that both browsers give Node's report for every web-platform-tests case.
// usage: node scripts/check-wpt.js FOLDER   (it holds urltestdata.json and toascii.json)
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inspect } from '../dist/library/index.js';
import { BROWSER_NAMES } from './browsers.js';
import { inspectInBrowser } from './library-in-browser.js';

const cases = (name) =>
  JSON.parse(readFileSync(join(process.argv[2], name), 'utf8')).filter((row) => typeof row === 'object');
const calls = [
  ...cases('urltestdata.json').map(({ input, base }) => [input, { base: base ?? undefined }]),
  ...cases('toascii.json').map(({ input }) => [`https://${input}/x`, {}]),
].map(([input, options]) => [input, { ...options, strict: true, reveal: true }]);
const expected = calls.map(([input, options]) => JSON.stringify(inspect(input, { ...options, now: new Date(0) })));

for (const name of BROWSER_NAMES) {
  const reports = await inspectInBrowser(name, calls);
  const other = calls.filter((_, index) => reports[index] !== expected[index]);
  console.log(`wpt in ${name}: ${calls.length - other.length}/${calls.length} reports are the same as Node's`);
  for (const [input] of other.slice(0, 5)) console.log(`  ${JSON.stringify(input)}`);
  if (other.length > 0) process.exitCode = 1;
}
