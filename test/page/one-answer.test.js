import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inspect } from '../../dist/library/index.js';
import { BROWSER_NAMES } from '../../scripts/browsers.js';
import { inspectInBrowser } from '../../scripts/library-in-browser.js';

const ascii = Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index));
const pieces = [...ascii, '/.', '/..', '%2e', '%41', '%zz', '%E9', 'é', 'ß', '東', '\u00ad', '\u200b', '😀'];
const text = fc.array(fc.constantFrom(...pieces), { maxLength: 4 }).map((parts) => parts.join(''));
const start = fc.constantFrom('https://', 'http://', 'file://', 'git+ssh://', 'mailto:');
const host = fc.constantFrom(
  'a.example',
  'a_b.example',
  '-a..example',
  '*.example',
  'a b.example',
  'xn--a.example',
  '10.0.0.1',
  '0x7f.1',
  '[::1]',
  'bücher.example',
  'a.example:0080',
);
const odd = fc
  .tuple(start, host, text, text, text)
  .map(([scheme, name, path, query, fragment]) => `${scheme}${name}/${path}?${query}#${fragment}`);
const eachCharacter = pieces.flatMap((piece) =>
  ['/a@b', '/?a@b', '/#a@b'].map((tail) => `https://a.example${tail.replace('@', () => piece)}`),
);

test.each(BROWSER_NAMES)('%s gives the reports that Node does', async (name) => {
  const calls = [...eachCharacter, ...fc.sample(odd, 3000)].map((input) => [input, { strict: true }]);
  const reports = await inspectInBrowser(name, calls);
  const other = calls.filter(
    ([input, options], index) => JSON.stringify(inspect(input, { ...options, now: new Date(0) })) !== reports[index],
  );
  expect(other.slice(0, 5)).toEqual([]);
});
