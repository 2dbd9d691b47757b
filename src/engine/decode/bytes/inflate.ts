import { Gunzip, Inflate, Unzlib } from 'fflate';
import { type Budget, LimitReached } from '../../tree/budget.ts';

export type Compression = 'gzip' | 'zlib' | 'deflate';

const STREAMS = { gzip: Gunzip, zlib: Unzlib, deflate: Inflate };

/** Deflate expands at most about a thousandfold, so one push gives at most a few megabytes before the budget is asked. */
const PUSH = 2048;

/** By RFC 1952 and RFC 1950. Raw deflate has no header, so it is the guess for all that has a valid first block type. */
export function compressionOf(bytes: Uint8Array): Compression | null {
  const [first = 0, second = 0] = bytes;
  if (bytes.length < 12) return null;
  if (first === 0x1f && second === 0x8b) return 'gzip';
  if ((first & 0x8f) === 8 && (first * 256 + second) % 31 === 0) return 'zlib';
  const blockType = (first >> 1) & 3;
  return blockType === 3 || (blockType === 0 && (second ^ (bytes[3] ?? 0)) !== 0xff) ? null : 'deflate';
}

/** The expanded bytes, or `null` if the stream is broken. One that was cut short gives what it holds. */
export function inflate(bytes: Uint8Array, compression: Compression, budget: Budget): Uint8Array | null {
  const chunks: Uint8Array[] = [];
  let size = 0;
  const stream = new STREAMS[compression]((chunk: Uint8Array) => {
    budget.spend('inflated', chunk.length);
    size += chunk.length;
    chunks.push(chunk);
  });
  try {
    // Raw deflate must end properly, since nothing else shows that it is deflate at all.
    for (let start = 0; start < bytes.length; start += PUSH)
      stream.push(bytes.subarray(start, start + PUSH), compression === 'deflate' && start + PUSH >= bytes.length);
  } catch (error) {
    if (error instanceof LimitReached) throw error;
    return null;
  }
  const whole = new Uint8Array(size);
  chunks.reduce((offset, chunk) => (whole.set(chunk, offset), offset + chunk.length), 0);
  return whole;
}
