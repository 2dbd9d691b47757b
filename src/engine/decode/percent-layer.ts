import { decodePercent, indexOfStrayByte, MALFORMED_ESCAPE } from '../text/percent.ts';
import type { Decoded, Value } from '../tree/value.ts';

/** Escapes that are left after the value's own layer was undone. */
export function decodePercentLayer({ text, role }: Value): Decoded | null {
  if (role === 'line' || !text.includes('%') || MALFORMED_ESCAPE.test(text)) return null;
  // `50%dead` is no layer: a lone byte that is not UTF-8 is likelier a percent sign before a word.
  if (indexOfStrayByte(text) >= 0 && text.indexOf('%') === text.lastIndexOf('%')) return null;
  return {
    formats: ['percent'],
    parts: [{ role: 'layer', text: decodePercent(text), span: [0, text.length], codec: 'percent' }],
  };
}
