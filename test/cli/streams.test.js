import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { expect, test } from 'vitest';
import { COMMAND, ENV, run, start } from './run.js';

const PATIENCE = 120_000;
const PAGE = new URL('../../dist/urlglass.html', import.meta.url);

test.each([[['get', 'path']], [['clean']], [['redact']], [['decode']]])('%j answers a line at once', async (args) => {
  const child = start(args);
  for (const path of ['/one', '/two']) {
    child.stdin.write(`https://a.example${path}\n`);
    expect((await once(child.stdout, 'data'))[0]).toContain(path);
  }
});

test('it ends quietly when its reader leaves', async () => {
  const child = start(['get', 'href']);
  let errors = '';
  child.stderr.on('data', (text) => {
    errors += text;
  });
  child.stdin.on('error', () => {}).write('https://a.example/\n'.repeat(200_000));
  await once(child.stdout, 'data');
  child.stdout.destroy();
  expect([(await once(child, 'close'))[0], errors]).toEqual([0, '']);
});

test('a file that is worth two threads gives what a pipe gives', { timeout: PATIENCE }, () => {
  const lineAt = (_, index) => (index % 5000 === 9 ? 'https://[bad/' : `https://h.example/${index}?to=%2Fa%3Fb%3D1`);
  const input = Array.from({ length: 60_000 }, lineAt).join('\n');
  const args = ['set', '--nested', 'to/b=2'];
  const [fromFile, fromPipe] = [run([...args, '-f', 'a'], { files: { a: input } }), run(args, { input })];
  expect(fromFile.out === fromPipe.out).toBe(true);
  expect(fromFile.out.split('\n')).toHaveLength(60_000 - 12 + 1);
  expect([fromFile.err.replaceAll('a, line', 'line'), fromFile.status]).toEqual([fromPipe.err, 1]);
});

test('bash completes commands, options and their values', () => {
  const complete = (...words) => {
    const call = `COMP_WORDS=(urlglass ${words.join(' ')}); COMP_CWORD=${words.length}; _urlglass; echo $COMPREPLY`;
    return execFileSync('bash', ['-c', run(['completions', 'bash']).out + call], { encoding: 'utf8' }).trim();
  };
  expect([complete('unw'), complete('get', '--un'), complete('--fail-on', 'd')]).toEqual([
    'unwrap',
    '--unique',
    'danger',
  ]);
});

async function serve(args) {
  const [line] = await once(start(['serve', ...args]).stdout, 'data');
  return Number(/http:\/\/127\.0\.0\.1:(\d+)\//.exec(line)[1]);
}

async function ask(port, options) {
  const [response] = await once(request({ host: '127.0.0.1', port, agent: false, ...options }).end(), 'response');
  return { status: response.statusCode, body: Buffer.concat(await response.toArray()).toString() };
}

test('serve gives the page for any path, and only under its own names', async () => {
  const port = await serve(['--port', '0']);
  const { status, body } = await ask(port, { path: '/../package.json' });
  expect([status, body === readFileSync(PAGE, 'utf8')]).toEqual([200, true]);
  expect(await ask(port, { headers: { host: 'other.example' } })).toEqual({ status: 421, body: '' });
  expect((await ask(port, { method: 'POST' })).status).toBe(405);
  expect(run(['serve', '--port', String(port)])).toMatchObject({ err: 'urlglass: That port is taken.\n', status: 2 });
});

test('serve moves to a free port when its usual one is taken', async () => {
  expect(await serve([])).not.toBe(await serve([]));
});

/** Node cannot open a terminal, so this makes the command take its output file for one. */
function onTerminal(args, env) {
  const pretend = `
    require('node:fs').Stats.prototype.isCharacterDevice = () => true;
    require('node:tty').isatty = () => true;
    require(${JSON.stringify(COMMAND)});`;
  return execFileSync(process.execPath, ['-e', pretend, 'urlglass', ...args], { env: { ...ENV, ...env } }).toString();
}

test('a terminal gets colour, marks for controls, and help when there is nothing to read', () => {
  expect(onTerminal(['https://a.example/'])).toContain('\x1b[1ma.example\x1b[0m');
  expect(onTerminal(['https://a.example/'], { NO_COLOR: '1' })).not.toContain('\x1b');
  expect(onTerminal(['decode', '%1B[2J%0Dx'])).toBe('⟨U+001B⟩[2J⟨CR⟩x\n');
  expect(onTerminal([])).toMatch(/^Usage: urlglass/);
});
