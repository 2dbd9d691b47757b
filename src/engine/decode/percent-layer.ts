import { decodePercent, indexOfStrayByte, MALFORMED_ESCAPE } from '../text/percent.ts';
import type { Decoded, Value } from '../tree/value.ts';
import { decodeProofpointV2 } from '../unwrap/proofpoint.ts';

/** Read here too, since a link that no longer unwraps, with its scheme lost or its host mistyped, still carries secrets. */
const PROOFPOINT_V2 = /^[a-z]{2,12}-3A[\w.-]+$/;

/** Escapes that are left after the value's own layer was undone. */
export function decodePercentLayer({ text, role }: Value): Decoded | null {
  if (PROOFPOINT_V2.test(text)) {
    const url = decodeProofpointV2(text);
    return { formats: ['percent'], parts: [{ role: 'layer', text: url, span: [0, text.length], codec: 'rewritten' }] };
  }
  if (role === 'line' || !text.includes('%') || MALFORMED_ESCAPE.test(text)) return null;
  // `50%dead` is no layer: a lone byte that is not UTF-8 is likelier a percent sign before a word.
  if (indexOfStrayByte(text) >= 0 && text.indexOf('%') === text.lastIndexOf('%') && !/[a-z]%/i.test(text)) return null;
  return {
    formats: ['percent'],
    parts: [{ role: 'layer', text: decodePercent(text), span: [0, text.length], codec: 'percent' }],
  };
}
