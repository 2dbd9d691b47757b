import { LIMITS } from '../limits.ts';
import { parseUrl } from '../parse/parse-url.ts';
import { type Forward, forwardOf } from './forward.ts';

/** A link must never turn into one that runs a script, opens a local file or starts some other program. */
const HARMLESS_SCHEME = /^(?:https?|ftp|mailto|tel|sms):/i;

/** The URL that may stand in for a wrapper: its only target, if that is an ordinary link. */
export function replacementOf(forward: Forward | null): string | null {
  const target = forward?.targets.length === 1 ? forward.targets[0] : undefined;
  return target && HARMLESS_SCHEME.test(target.url) ? target.url : null;
}

/** The last URL that known wrappers and copies lead to, byte for byte. Other input comes back unchanged. */
export function unwrap(url: string): string {
  let current = url;
  for (let hops = 0; hops < LIMITS.depth; hops++) {
    const parsed = parseUrl(current);
    const next = parsed && replacementOf(forwardOf(current, parsed));
    if (!next) break;
    current = next;
  }
  return current;
}
