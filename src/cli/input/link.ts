import { Link } from '../../engine/parse/link.ts';
import { inspect } from '../../report/inspect.ts';
import type { Call } from '../call.ts';
import { failAt, warnAt } from './place.ts';

/** The repaired and parsed URL of a line, or `null` once the reason why there is none is reported. */
export function linkAt(call: Call, text: string, line: number): Link | null {
  const link = new Link(text, call.options);
  if (link.urlCount > 1) warnOfSeveral(call, line, link.urlCount);
  if (link.ok) return link;
  failAt(call, line, inspect(text, call.options).error?.message ?? call.words.report.cannotParse);
  return null;
}

export const warnOfSeveral = (call: Call, line: number, total: number): void =>
  warnAt(call, line, call.words.input.firstOfSeveral(total));

/** What to transform: a URL that can stand as it was typed stays so, and only other text is repaired. */
export function textToChange({ input, text, repairs, base }: Link): string {
  if (input === text) return input;
  const lacksOnlyScheme = repairs.length === 1 && repairs[0] === 'no-scheme' && text.endsWith(input);
  return base === 'unused' && (lacksOnlyScheme || /^https?:\/\/[\w.-]+(?::\d+)?[/?#]\S*$/.test(input)) ? input : text;
}
