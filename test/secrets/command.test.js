import { spawnSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { leaks, plantedUrl } from '../support/planted.js';

const planted = fc.sample(plantedUrl, 25);
const urls = planted.map(({ url }) => url);
const refused = urls.map((url) => url.replace(/^https:\/\/\w+\.example\.com/, '$&:99999'));
const lines = (list) => `${list.join('\n')}\n`;

test.each([
  ['the report', ['--full'], lines([...urls, ...refused])],
  ['the report as JSON', ['--json'], lines([...urls, ...refused])],
  ['the readings of servers', ['--servers', '--full'], lines(urls)],
  ['redact', ['redact'], lines([...urls, ...refused])],
  ['a ticket', ['ticket', ...urls], ''],
  ['an audit', ['audit'], lines([...urls, ...refused])],
  ['an audit as CSV', ['audit', '--csv'], lines([...urls, ...refused])],
  ['a chain', ['chain'], lines(urls.filter((url) => url.startsWith('https:')))],
  ['a comparison', ['compare', urls[0], urls[1]], ''],
  ['an unknown option', [`--${urls[0]}`], ''],
  ['a file that is a URL', ['-f', urls[0]], ''],
])('neither stream of %s holds a planted secret', (_, args, input) => {
  const { stdout, stderr } = spawnSync(process.execPath, ['dist/command/urlglass.cjs', ...args], {
    input,
    encoding: 'utf8',
    maxBuffer: Number.POSITIVE_INFINITY,
  });
  expect(stdout + stderr).not.toMatch(/^$|MODULE_NOT_FOUND/);
  const secrets = planted.map(({ secret }) => secret);
  expect([...new Set((stdout + stderr).split('\n'))].filter((line) => leaks(line, ...secrets))).toEqual([]);
});
