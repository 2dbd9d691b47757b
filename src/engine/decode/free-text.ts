import { findUrls } from '../paste/find-urls.ts';
import { isSecretName } from '../secrets/names.ts';
import { type Span, shiftSpan, sliceSpan } from '../text/span.ts';
import { isWordy } from '../text/wordy.ts';
import type { Budget } from '../tree/budget.ts';
import type { Decoded, Part, Value } from '../tree/value.ts';

const REQUEST_TARGET = String.raw`(?<![^\s"'(=\[,>])(?<target>[/?][^\s"<>]{3,})`;
const NAME = String.raw`(?<![\w-])(?<name>[\w-]{2,60})\]?\\?["']?[ \t]{0,9}(?<sign>=>|[:=])[ \t]{0,9}`;
const BLOB = String.raw`(?<![\w+%.-])(?<blob>[\w%][\w+/%.-]{15,}={0,2})`;
const CANDIDATE = /* @__PURE__ */ new RegExp(`${REQUEST_TARGET}|${NAME}|${BLOB}`, 'g');
const NAMED_VALUE =
  /(\\?"|')((?:[^"'\\\n]|\\(?!")|(?!\1)["']){0,4000})\1|(?:(?:Bearer|Basic|Token|Bot) +)?["']?([^\s"',;&<>\\]+)/diy;

/** Picks out of prose, markup or a log line what could carry something: URLs, named secrets and encoded runs. */
export function decodeFreeText({ text }: Value, budget: Budget): Decoded | null {
  if (/^[\w+.-]*$/.test(text)) return null;
  const parts: Part[] = [];
  const add = (part: Part): void => {
    // The whole text was already offered to every decoder.
    if (part.text !== text) budget.require('values', parts.push(part));
  };
  let done = 0;
  for (const url of findUrls(text)) {
    const span = url.source([0, url.text.length]);
    scanGap(text, [done, span[0]], add);
    add({ role: 'found', text: url.text, span, codec: 'rewritten', source: url.source });
    done = span[1];
  }
  scanGap(text, [done, text.length], add);
  return parts.length > 0 ? { formats: [], parts } : null;
}

function scanGap(whole: string, gap: Span, add: (part: Part) => void): void {
  const text = sliceSpan(whole, gap);
  const found = (span: Span, key?: string): void =>
    add({ role: 'found', key, text: sliceSpan(text, span), span: shiftSpan(span, gap[0]), codec: 'raw' });
  CANDIDATE.lastIndex = 0;
  for (let match = CANDIDATE.exec(text); match; match = CANDIDATE.exec(text)) {
    const { name, sign } = match.groups ?? {};
    if (name === undefined) {
      found([match.index, CANDIDATE.lastIndex]);
    } else if (isSecretName(name)) {
      NAMED_VALUE.lastIndex = CANDIDATE.lastIndex;
      const value = NAMED_VALUE.exec(text);
      const span = value?.indices?.[2] ?? value?.indices?.[3];
      if (!value || !span) continue;
      // "Forgot your password: click here" names no password.
      const isProse =
        sign === ':' &&
        value[0] === value[3] &&
        /^[a-z]+$/i.test(value[0]) &&
        text[span[1]] === ' ' &&
        isWordy(value[0]);
      if (isProse) continue;
      found(span, name);
      CANDIDATE.lastIndex = NAMED_VALUE.lastIndex;
    } else if (name.length >= 16) {
      // Base64 with its padding looks like a name and its sign.
      found([match.index, match.index + name.length]);
    }
  }
}
