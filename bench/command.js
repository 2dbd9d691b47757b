import { spawnSync } from 'node:child_process';
import { closeSync, mkdtempSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { distinctLines } from './inputs.js';
import { medianOf, printTable } from './measure.js';

export const COMMAND = [process.execPath, 'dist/command/urlglass.cjs'];

/** Runs a program with a file as its standard input, or with none. */
export function run([program, ...args], input) {
  const stdin = input ? openSync(input) : 'ignore';
  const result = spawnSync(program, args, { stdio: [stdin, 'ignore', 'ignore'] });
  if (input) closeSync(stdin);
  return result;
}

/** Each job as ours, trurl's and unfurl's arguments. */
const JOBS = {
  '`get host`': [['get', 'host'], ['--get', '{host}'], ['domains']],
  '`get site`': [['get', 'site'], null, ['apexes']],
  'parts as JSON': [['get', 'href,scheme,host,port,path,query,fragment', '--json'], ['--json'], ['json']],
  '`clean`': [['clean'], ['--qtrim', 'utm_*'], null],
  '`redact`': [['redact'], null, null],
  '`audit`': [['audit'], null, null],
};

export function benchCommand(urls) {
  const folder = mkdtempSync(join(tmpdir(), 'urlglass-bench-'));
  const input = join(folder, 'urls.txt');
  writeFileSync(input, distinctLines(urls, 1_000_000));
  const isOnPath = (program) => !run([program, '--help']).error;
  const seconds = (call, stdin) => `${(medianOf(3, () => run(call, stdin)) / 1000).toFixed(2)} s`;
  const rows = Object.entries(JOBS).map(([name, [ours, trurl, unfurl]]) => [
    name,
    seconds([...COMMAND, ...ours, '-f', input]),
    trurl && isOnPath('trurl') ? seconds(['trurl', '--url-file', input, ...trurl]) : '–',
    unfurl && isOnPath('unfurl') ? seconds(['unfurl', ...unfurl], input) : '–',
  ]);
  rmSync(folder, { recursive: true });
  printTable(['A million distinct URLs', 'urlglass', 'trurl', 'unfurl'], rows);

  const url = 'https://example.com/a?b=1';
  const starts = { '`node -e 0`': [process.execPath, '-e', '0'], '`urlglass URL`': [...COMMAND, url] };
  if (isOnPath('trurl')) starts['`trurl --json URL`'] = ['trurl', '--json', url];
  printTable(
    ['Start-up', 'Time'],
    Object.entries(starts).map(([name, call]) => [name, `${medianOf(21, () => run(call)).toFixed(0)} ms`]),
  );
}
