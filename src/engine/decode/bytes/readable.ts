import { utf8toStringLoose } from '@exodus/bytes/utf8.js';

export const isPrintable = (text: string): boolean => !/[\0-\x08\v\f\x0e-\x1f\x7f-\x9f\ufffd]/.test(text);

/** The bytes as text, if they are printable UTF-8. The last character may have been cut in two. */
export function printableText(bytes: Uint8Array): string | null {
  // Most binary data gives itself away at once.
  for (let index = 0; index < 12 && index < bytes.length; index++) if ((bytes[index] as number) < 9) return null;
  const text = utf8toStringLoose(bytes);
  return isPrintable(text.length > 24 ? text.slice(0, -1) : text) ? text : null;
}

const STRUCTURED = /^(?:\{"|\[["{\d]|https?[:%]|\/[a-z]{2}|[\w.+-]+@[\w-]+\.[a-z]{2})/;

/**
 * Whether printable text is what someone wrote, not what random bytes happened to spell. One random byte in three is
 * printable, so a short text must also have a known shape, or be made of letters, digits and common signs.
 */
export function isMeaningful(text: string, shortest: number): boolean {
  if (text.length >= 20 || STRUCTURED.test(text)) return true;
  if (text.length < shortest) return false;
  return /^[\p{sc=Latn}\d][\p{sc=Latn}\d .,:=&/_@!?'|-]*$/u.test(text) || /^[\p{L}\p{M} ]{5,}$/u.test(text);
}
