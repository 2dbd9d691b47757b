import { spawn, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const COMMAND = fileURLToPath(new URL('../../dist/command/urlglass.cjs', import.meta.url));
export const ENV = { ...process.env, LC_ALL: 'C', NO_COLOR: '', TERM: 'xterm' };

/** A folder with these files, which lasts for one test. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'urlglass-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

export function run(args, { input = '', files, encoding = 'utf8' } = {}) {
  const options = { input, encoding, env: ENV, cwd: files && folderWith(files), maxBuffer: 1 << 28 };
  const { stdout, stderr, status } = spawnSync(process.execPath, [COMMAND, ...args], options);
  return { out: stdout, err: String(stderr), status };
}

/** A command that runs until the test ends. */
export function start(args) {
  const child = spawn(process.execPath, [COMMAND, ...args], { env: ENV });
  child.stdout.setEncoding('utf8');
  onTestFinished(() => child.kill());
  return child;
}
