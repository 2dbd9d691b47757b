import { fromBase64 } from '@exodus/bytes/base64.js';
import type { Span } from '../text/span.ts';
import { isWordy } from '../text/wordy.ts';
import type { Budget } from '../tree/budget.ts';
import type { Decoded, Value } from '../tree/value.ts';
import { readBytes } from './bytes/read-bytes.ts';

/** An optional label, as in `pako:…`; then either alphabet, a space where a query had `+`, and MIME's line ends. */
const BASE64 = /^([a-z][a-z\d]{1,11}[:,])?[\w+/ \r\n-]{8,}={0,2}[\r\n]{0,2}$/;

/** Reads either alphabet, padded or not. A text that was cut short still gives the bytes that it holds. */
export function base64Bytes(text: string): Uint8Array {
  const digits = text
    .replace(/[^\w+/ -]/g, '')
    .replace(/[ -]/g, '+')
    .replaceAll('_', '/');
  const whole = digits.padEnd(Math.ceil(digits.length / 4) * 4, 'A');
  return fromBase64(whole).subarray(0, Math.floor((digits.length * 3) / 4));
}

export function decodeBase64({ text, role }: Value, budget: Budget): Decoded | null {
  const match = BASE64.exec(text);
  if (!match || (role === 'line' && text.includes(' '))) return null;
  const span: Span = [match[1]?.length ?? 0, text.length];
  const digits = text.slice(span[0]);
  const isPadded = digits.includes('=');
  if (!/[A-Z]/.test(digits) || (!isPadded && isWordy(digits))) return null;
  const content = readBytes(base64Bytes(digits), span, budget, isPadded ? 4 : 9);
  // Without padding and without a telling character, the two alphabets are one; URLs mostly mean the second.
  const format = /[-_]/.test(digits) || !(isPadded || /[+/ ]/.test(digits)) ? 'base64url' : 'base64';
  return content && { formats: [format, ...content.formats], parts: content.parts };
}
