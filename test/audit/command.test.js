import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'esbuild';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { bundleOptions } from '../../scripts/bundle-options.js';

const folder = mkdtempSync(join(tmpdir(), 'urlglass-batch-'));
const command = join(folder, 'urlglass.cjs');
const page = readFileSync(new URL('../../docs/batch.md', import.meta.url), 'utf8');

const run = (args, input = '') =>
  spawnSync(process.execPath, [command, ...args], { cwd: folder, input, encoding: 'utf8', env: { LANG: 'en' } });

beforeAll(async () => {
  await build({
    ...bundleOptions,
    entryPoints: ['src/cli/main.ts'],
    outfile: command,
    format: 'cjs',
    external: ['node:*'],
  });
  for (const [, name, text] of page.matchAll(/^```text (\S+)\n(.*?)^```/gms)) writeFileSync(join(folder, name), text);
}, 60_000);

afterAll(() => rmSync(folder, { recursive: true }));

const examples = [...page.matchAll(/^```console\n\$ urlglass (.*?)\n(.*?)^```/gms)].map(([, call, out]) => [call, out]);

test('docs/batch.md has its examples', () => expect(examples).toHaveLength(3));

test.each(examples)('docs/batch.md: urlglass %s', (call, output) => {
  const args = call.split(' ').map((word) => word.replaceAll("'", ''));
  expect(run(args)).toMatchObject({ stdout: output, stderr: '' });
});

test.each([
  ['audit -f links.txt', 0],
  ['audit -f links.txt --fail-on danger', 1],
  ['audit -f links.txt --csv --fail-on danger', 1],
  ['audit https://a.example:99999/', 1],
  ['chain -f recording.txt --fail-on danger', 0],
  ['chain -f recording.txt --json --fail-on warning', 1],
  ['chain https://a.example/', 2],
])('urlglass %s ends with %i', (call, status) => expect(run(call.split(' ')).status).toBe(status));

test('no escape sequence of the input reaches the terminal', () => {
  const url = 'https://a.example/?utm_source=%1B[2J&utm_medium=x&%1B[2J=1';
  for (const { stdout } of [run(['audit', url]), run(['chain', url, 'https://a.example/b'])]) {
    expect(stdout).toContain('⟨U+001B⟩[2J');
    expect(stdout).not.toContain('\x1b');
  }
});

test('a file large enough for a second thread is counted exactly', () => {
  const lines = Array.from(
    { length: 40_000 },
    (_, at) => `https://h${at % 4}.example/${at % 30_000}/${'word-'.repeat(40)}`,
  );
  writeFileSync(join(folder, 'large.txt'), lines.join('\n'));
  const { totals, hosts } = JSON.parse(run(['audit', '--json', '-f', 'large.txt']).stdout);
  expect(totals).toMatchObject({ read: 40_000, distinct: 30_000 });
  expect(hosts.top.map(({ count }) => count)).toEqual([10_000, 10_000, 10_000, 10_000]);
}, 60_000);

test('the summary counts the lines that held no URL', () => {
  const { totals } = JSON.parse(run(['audit', '--json'], 'https://a.example/\nto do\nhttps://b.example/\n').stdout);
  expect(totals).toMatchObject({ read: 2, unreadable: { count: 1, lines: [2] } });
});
