import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { COMMANDS } from '../../src/cli/command-table.ts';
import { inspect } from '../../src/index.ts';
import { run } from './run.js';

const SECRET = 'Zq8'.repeat(4) + 'x41Kp'.repeat(4);
const A = 'https://www.a.example/x?q=1';
const WRAPPED = 'https://www.google.com/url?q=https://a.example/%3Futm_source%3Dx';
const SIGNED = `https://b.s3.amazonaws.com/k?X-Amz-Algorithm=AWS4-HMAC-SHA256&X-Amz-Signature=${'ab12'.repeat(16)}`;
const TRICK = 'https://bank.example@evil.example/';
const bytes = (text) => Buffer.from(text, 'latin1');

/** `out` is the whole output or a pattern in it. Standard error is empty and the status 0, unless a case says so. */
const CASES = [
  { args: [A], out: /^This address goes to {2}www\.a\.example\n\n {2}No known trick/ },
  { args: [WRAPPED], out: /forwards to +a\.example\n\nHops\n {2}1\. www\.google\.com/ },
  { args: [`${A}&q=2&token=${SECRET}`, '--servers'], out: /disagree on q\n {2}PHP.*\n {4}"q": "2"\n/ },
  { args: [`${A}&token=${SECRET}`, '--servers'], out: /\n {4}"token": "\*\*\*"\n/ },
  {
    args: [`https://u:${SECRET}@a.example:99999/`],
    out: /\n {2}https:\/\/u:\*{3}@a\.example:99999\/\n {26}\^{5}\n/,
    status: 1,
  },
  {
    args: [`${A}&x=${encodeURIComponent('<a xmlns="x"><b>1</b></a>')}`, '--full'],
    out: /\nx\n {2}<a xmlns="x">\n {4}<b>1<\/b>\n {2}<\/a>\n$/,
  },
  { args: ['../b', '--base', A, '--json'], out: /"href":"https:\/\/www\.a\.example\/b"/ },
  { args: ['a.example', '--strict', '--json'], out: /"ok":false/, status: 1 },
  { args: [`${A}&${'k=v&'.repeat(150)}`], out: /… 51 more \(--full\)/ },
  { args: [TRICK, '--fail-on', 'warning'], out: /Danger/, status: 1 },
  { args: [A, '--fail-on', 'danger'], out: /Parts/ },
  { args: ['get', 'site,port,path', A, 'b.example:81'], out: 'a.example\t\t/x\nb.example\t81\t/\n' },
  { args: ['get', '{scheme}://{host}/{param:q}', A], out: 'https://www.a.example/1\n' },
  { args: ['get', 'param:v,host', `${A}&v=a%09b%0Ac+d`], out: 'a%09b%0Ac d\twww.a.example\n' },
  {
    args: ['get', 'port,host,query,param:v', '--json', `${A}&v=%22`],
    out: '{"port":null,"host":"www.a.example","query":"q=1&v=%22","param:v":"\\""}\n',
  },
  { args: ['get', 'query', '--json', `${A}\\x`], out: '{"query":"q=1\\\\x"}\n' },
  { args: ['get', 'param:v,port', '--csv', `${A}&v=%3D1%0A2`], out: 'param:v,port\n"\'=1\n2",\n' },
  { args: ['get', 'host', '-u'], input: 'b.example\na.example\nb.example\n', out: 'b.example\na.example\n' },
  {
    args: ['get', 'host', '-c', '--json'],
    input: `a.example\n${A}\n${A}2`,
    out: '{"count":2,"host":"www.a.example"}\n{"count":1,"host":"a.example"}\n',
  },
  {
    args: ['get', 'host'],
    input: `${A}\nhttps://u:${SECRET}@[x/\n${A}\n`,
    out: 'www.a.example\n'.repeat(2),
    err: /^urlglass: line 2: /,
    status: 1,
  },
  { args: ['get', 'host'], input: gzipSync(A), out: 'www.a.example\n' },
  { args: ['get', 'host'], input: gzipSync(A).subarray(0, 15), out: '', err: /cut short/, status: 2 },
  { args: ['get', 'host'], input: Buffer.from(`\ufeff${A}\r\n`, 'utf16le'), out: 'www.a.example\n' },
  { args: ['get', 'path'], input: bytes('/caf\xe9\n/b\n'), out: '/b\n', err: /line 1: .*not UTF-8/, status: 1 },
  { args: ['get', 'path', '--encoding', 'windows-1252'], input: bytes('/\x80\n'), out: '/€\n' },
  { args: ['get', 'host'], input: Buffer.alloc(5000), out: '', err: /not a text file/, status: 2 },
  { args: ['get', 'host'], input: `from,to\n${A},${A}\n`, out: '', err: /one of: from, to\. \(--column\)/, status: 2 },
  {
    args: ['get', 'host', '-f', 'no', '-f', 'a.gz'],
    files: { 'a.gz': gzipSync(A) },
    out: 'www.a.example\n',
    err: /no: There is no such file/,
    status: 2,
  },
  {
    args: ['clean', WRAPPED, '--explain'],
    out: 'https://a.example/\n',
    err: /Unwrapped Google.*\n.*Removed utm_source/,
  },
  {
    args: ['clean', `${A}&utm_id=1&gclid=2`, '--keep', 'utm_*', '--drop', 'q'],
    out: 'https://www.a.example/x?utm_id=1\n',
  },
  { args: ['clean', 'a.example/?gclid=1', `${A}&amp;r=%E9`], out: `a.example/\n${A}&amp;r=%E9\n` },
  { args: ['unwrap', 'hxxps://www[.]google[.]com/url?q=https://a[.]example/'], out: 'https://a.example/\n' },
  { args: ['redact', '--personal'], input: `to a@b.example\r\n${A}&token=${SECRET}`, out: `to ***\r\n${A}&token=***` },
  { args: ['defang'], input: 'see https://a.example/\n', out: 'see hxxps://a[.]example/\n' },
  { args: ['extract', '-u'], input: `<a href="${A}&amp;r">${A}</a> ${A}.\n`, out: `${A}&r\n${A}\n` },
  { args: ['extract', `see ${A}, or not`], out: `${A}\n` },
  {
    args: [
      'set',
      `${A}&e=%E9&x_1`,
      '--host',
      'b.example',
      '-p',
      'q=a b',
      '--append',
      'a=1',
      '--remove',
      'x_*',
      '--sort',
    ],
    out: 'https://b.example/x?a=1&e=%E9&q=a%20b\n',
  },
  { args: ['set', '', '--host', 'a.example', '--path', 'b'], out: 'https://a.example/b\n' },
  { args: ['set', A, '--unset', 'query'], out: 'https://www.a.example/x\n' },
  { args: ['set', `${A}&to=%2Fb%3Fn%3D1`, '--nested', 'to/n=2'], out: `${A}&to=%2Fb%3Fn%3D2\n` },
  { args: ['set', A, '--nested', 'to/n=2'], out: '', err: /no such nested value/, status: 1 },
  { args: ['set', SIGNED, '--path', '/other'], out: /\/other\?/, err: /breaks a signature/ },
  { args: ['set', SIGNED, '--fragment', 'top'], out: `${SIGNED}#top\n` },
  { args: ['encode', '--plus'], input: 'a b&c\n\né\n', out: 'a+b%26c\n\n%C3%A9\n' },
  { args: ['encode', '--from-json'], input: '{\n"a": [1, 2]\n}', out: 'a=1&a=2\n' },
  { args: ['encode', '--from-json', `{${SECRET}`], out: '', err: /not JSON/, status: 1 },
  { args: ['encode', '--table', 'п'], out: /п +U\+043F +D0 BF +%D0%BF +other/ },
  { args: ['decode', 'a+%1B%2541'], out: 'a+\x1b%41\n' },
  { args: ['decode', '--all', '--plus', 'a+%2541'], out: 'a A\n' },
  { args: ['decode', '--punycode', 'xn--caf-dma.example'], out: 'café.example\n' },
  { args: ['compare', A, `${A}&gclid=1`, '--ignore-tracking'], out: /^Equivalent/ },
  { args: ['compare', `${A}&token=${SECRET}`, `${A}&token=${SECRET}2`], out: /secret that differs/, status: 1 },
  { args: ['compare', '--json'], input: `${A}\n${A}\n`, out: /"verdict":"same"/ },
  { args: ['ticket', `${A}&token=${SECRET}`], out: /hxxps/ },
  { args: ['--version'], out: /^\d+\.\d+\.\d+\n$/ },
  { args: ['completions', 'fish'], out: /__fish_seen_subcommand_from get' -l unique -s u/ },
  ...COMMANDS.map(({ name }) => ({ args: [name, '--help'], out: new RegExp(`Examples\n {2}urlglass ${name}`) })),
  ...[
    [`--${SECRET}`],
    [`--json=${SECRET}`],
    ['--lang', SECRET],
    ['--base', SECRET, '/a'],
    ['--sort', A],
    ['cleen', A],
    ['-f'],
    ['-f', `https://u:${SECRET}@a.example/`],
    ['get', `${A}&token=${SECRET}`],
    ['get', 'host', '--json', '--csv'],
    ['get', 'host', '--encoding', SECRET],
    ['set', A],
    ['set', A, '--port', SECRET],
    ['compare', A],
    ['serve', '--port', 'x'],
  ].map((args) => ({ args, out: '', err: /^urlglass: .+\n$/, status: 2 })),
];

test.each(CASES.map((given) => [given.args.join(' ').slice(0, 80), given]))('urlglass %s', (_, given) => {
  const { out, err, status } = run(given.args, given);
  if (typeof given.out === 'string') expect(out).toBe(given.out);
  else expect(out).toMatch(given.out);
  expect(err).toMatch(given.err ?? /^$/);
  expect(out + err).not.toContain(SECRET);
  expect(status).toBe(given.status ?? 0);
});

test('--json gives the report of the library, and --reveal its secrets', () => {
  const url = `${A}&token=${SECRET}&v=%E2%80%AE%C2%9B`;
  expect(JSON.parse(run(['--json', url]).out)).toEqual(inspect(url));
  expect(run(['--reveal', url]).out).toContain(SECRET);
});

test.each([[[]], [['--json']], [['--servers']], [['ticket']], [['compare', A]]])('%j shows no control', (args) => {
  const { out, err } = run([...args, `${A}\x1b[2J&k%1B%07=%1B]0;x%07%C2%9B%E2%80%AE#\u202e`]);
  expect(out).toMatch(/U\+001B|u001b/);
  expect(out + err).not.toMatch(/[\0-\t\v-\x1f\x7f-\x9f\u202e]/);
});

test.each([
  ['bytes that are not UTF-8', (text) => bytes(`\xff\0 caf\xe9\r${text} \xa0\r\n\n\xc3`)],
  ['UTF-8 with a mark', (text) => Buffer.from(`\ufeffà\n${text} é`)],
  ['UTF-16', (text) => Buffer.from(`\ufeffà\r\n${text}\r\n`, 'utf16le')],
  ['big-endian UTF-16', (text) => Buffer.from(`\ufeff${text}\n`, 'utf16le').swap16()],
])('redact keeps %s', (_, save) => {
  const { out } = run(['redact'], { input: save(`${A}&token=${SECRET}`), encoding: 'buffer' });
  expect(out).toEqual(save(`${A}&token=***`));
});
