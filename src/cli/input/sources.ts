import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { textDecoder } from '../../engine/batch/read/bytes.ts';
import { PROBLEM_LEVELS, type Problem, type ProblemCode } from '../../engine/batch/read/types.ts';
import { redact } from '../../engine/transform/redact.ts';
import type { Call } from '../call.ts';
import { fail, isTerminal, STDERR, STDIN, showProgress, warn } from '../output.ts';
import { codeOf, Refusal } from '../refusal.ts';
import { setSource, warnAt } from './place.ts';

export interface Source {
  /** Masked, and empty for standard input. */
  name: string;
  /** 0 for a pipe or a terminal. */
  size: number;
  /** Its bytes as they arrive, unzipped. */
  chunks: AsyncIterable<Buffer>;
}

const CHUNK = 1 << 16;

const FILE_FAULTS: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file.',
  EACCES: 'Permission denied.',
  EISDIR: 'This is a folder.',
  Z_BUF_ERROR: 'The gzip data is cut short.',
  Z_DATA_ERROR: 'The gzip data is damaged.',
};

const HINTS: Partial<Record<ProblemCode, string>> = {
  'bad-bytes': '--encoding windows-1252',
  'column-picked': '--column',
  'ambiguous-column': '--column',
  'no-such-column': '--column',
  'no-url-column': '--column',
};

export function reportProblem(call: Call, { code, line, columns = [] }: Problem): void {
  const message = call.words.input.problems[code](columns.map((name) => redact(name)));
  warnAt(call, line, HINTS[code] ? `${message} (${HINTS[code]})` : message);
  if (PROBLEM_LEVELS[code] !== 'note') fail(PROBLEM_LEVELS[code] === 'fatal' ? 2 : 1);
}

/** Reads each file in turn, or standard input if there is no other input. One that fails does not stop the next. */
export async function eachSource({ args, options }: Call, read: (source: Source) => Promise<void>): Promise<void> {
  for (const path of options.file ?? (args.length > 0 ? [] : ['-'])) {
    // A URL given to -f by mistake is not repeated.
    const name = path === '-' ? '' : /:\/\/|[?#@=]/.test(path) ? '-f' : redact(path);
    let fd: number = STDIN;
    setSource(name);
    try {
      if (path !== '-') fd = openSync(path, 'r');
      const stats = fstatSync(fd);
      const size = stats.isFile() ? stats.size : 0;
      const bytes = fd === STDIN && !stats.isFile() && !stats.isDirectory() ? process.stdin : readChunks(fd);
      await read({ name, size, chunks: unzipped(withProgress(bytes, size)) });
    } catch (error) {
      const code = codeOf(error);
      if (!/^(?:E[A-Z]+|Z_\w+)$/.test(code)) throw error;
      warn(`${name || 'standard input'}: ${FILE_FAULTS[code] ?? `It cannot be read (${code}).`}`);
      fail(2);
    } finally {
      showProgress('');
      if (fd !== STDIN) closeSync(fd);
    }
  }
}

/** The text of a source, a chunk at a time. */
export async function* textsOf({ chunks }: Source, { options }: Call): AsyncGenerator<string> {
  const decode = textDecoder(options.encoding);
  try {
    for await (const chunk of chunks) yield decode(chunk);
    yield decode();
  } catch (error) {
    if (!(error instanceof RangeError || error instanceof ReferenceError || options.encoding) || codeOf(error))
      throw error;
    throw new Refusal('--encoding takes utf-8, utf-16le, utf-16be or a one-byte encoding such as windows-1252.');
  }
}

function* readChunks(fd: number): Generator<Buffer> {
  for (;;) {
    const chunk = Buffer.allocUnsafe(CHUNK);
    const size = readSync(fd, chunk);
    if (size === 0) return;
    yield chunk.subarray(0, size);
  }
}

async function* withProgress(chunks: Iterable<Buffer> | AsyncIterable<Buffer>, size: number): AsyncGenerator<Buffer> {
  const isWatched = isTerminal(STDERR);
  let [done, nextAt] = [0, Date.now() + 500];
  for await (const chunk of chunks) {
    yield chunk;
    done += chunk.length;
    if (!isWatched || done < 4 * CHUNK || Date.now() < nextAt) continue;
    nextAt = Date.now() + 200;
    const share = size >= done ? `, ${Math.floor((100 * done) / size)}%` : '';
    showProgress(`urlglass: ${(done / 1e6).toFixed(1)} MB${share}`);
  }
}

/** The first chunk is long enough for a byte-order mark, unless a line ends in it. */
async function* unzipped(chunks: AsyncGenerator<Buffer>): AsyncGenerator<Buffer> {
  let head = Buffer.alloc(0);
  while (head.length < 3 && !head.includes('\n')) {
    const next = await chunks.next();
    if (next.done) break;
    head = Buffer.concat([head, next.value]);
  }
  async function* whole(): AsyncGenerator<Buffer> {
    try {
      yield head;
      yield* chunks;
    } finally {
      await chunks.return(undefined);
    }
  }
  if (head[0] !== 0x1f || head[1] !== 0x8b) return yield* whole();
  const gunzip = process.getBuiltinModule('node:zlib').createGunzip({ chunkSize: CHUNK });
  // An error reaches us through the last stream.
  yield* process.getBuiltinModule('node:stream').pipeline(whole(), gunzip, () => {});
}
