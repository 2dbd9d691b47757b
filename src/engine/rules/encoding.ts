import { SPECIAL_SCHEMES } from '../../data/schemes.ts';
import { escapePassword } from '../parse/stray-password.ts';
import { isEmail } from '../secrets/personal.ts';
import { shownKey, shownText, shownUrl } from '../secrets/shown.ts';
import { decodePercent, indexOfStrayByte, MALFORMED_ESCAPE } from '../text/percent.ts';
import { type Span, shiftSpan, sliceSpan } from '../text/span.ts';
import { isWordy } from '../text/wordy.ts';
import { encodeAs } from '../transform/encode-percent.ts';
import type { Address, Value } from '../tree/value.ts';
import { pairSpan, paramsOf, type Raise, whereOf } from './finding.ts';

/** Mistakes in how one value was percent-encoded. They are placed in the parent, where the escapes stand. */
export function checkEscapes(value: Value, raise: Raise): void {
  const { parent, span, codec, raw } = value;
  if (
    !parent ||
    !span ||
    (codec !== 'form' && codec !== 'percent') ||
    value.role === 'layer' ||
    value.field === 'content'
  )
    return;
  if (codec === 'form' && raw.includes('+') && meansPlus(value)) {
    const fix = { span, text: raw.replaceAll('+', '%2B') };
    raise({
      code: 'ambiguous-plus',
      severity: 'warning',
      args: { where: whereOf(value), read: shownText(value) },
      value,
      fix,
      fixIn: parent,
    });
  }
  if (!raw.includes('%')) return;
  const where = whereOf(value);
  const [layer] = value.children;
  if (value.format === 'percent' && layer && raw.includes('%25') && !layer.sealed) {
    const fix = { span, text: raw.replace(/%25(?=[\da-f]{2})/gi, '%') };
    const args = { where, once: shownText(value), twice: shownText(layer) };
    raise({ code: 'double-encoding', severity: 'warning', args, value, fix, fixIn: parent });
  }
  const escapeAt = (index: number): Span => shiftSpan([index, Math.min(index + 3, raw.length)], span[0]);
  const malformed = raw.search(MALFORMED_ESCAPE);
  if (malformed >= 0) {
    const fix = { span, text: raw.replace(new RegExp(MALFORMED_ESCAPE, 'gi'), '%25') };
    const at = escapeAt(malformed);
    raise({
      code: 'malformed-escape',
      severity: 'warning',
      args: { where, quote: shownText(parent, at) },
      value: parent,
      span: at,
      fix,
    });
  }
  const stray = indexOfStrayByte(raw);
  if (stray >= 0) {
    const at = escapeAt(stray);
    const fix = {
      span,
      text: raw.replace(/(?:%[89a-f][\da-f])+/gi, (run) => encodeAs(decodePercent(run), 'query-value')),
    };
    const args = { where, quote: shownText(parent, at), guess: shownText(value) };
    raise({ code: 'not-utf8', severity: 'warning', args, value: parent, span: at, fix });
  }
}

/** Whether the value makes sense only with its spaces read as plus signs. */
function meansPlus({ raw, decoded, secret }: Value): boolean {
  const text = decodePercent(raw);
  if (/^\+\d[\d ().+-]{6,20}$/.test(text) || /^\d{4}-\d\d-\d\dT[\d:.]+\+\d\d(?::?\d\d)?$/.test(text)) return true;
  if (text.includes('@')) return text.indexOf('+') === text.lastIndexOf('+') && isEmail(text);
  if (decoded?.formats[0] === 'base64') return true;
  return (
    /^[A-Za-z\d+/]{12,}={0,2}$/.test(text) &&
    text.length % 4 === 0 &&
    (text.endsWith('=') || secret !== null) &&
    !isWordy(text)
  );
}

/** Mistakes in how the parameters of one query were put together. */
export function checkQuery(parent: Value, raise: Raise): void {
  const params = paramsOf(parent, 'query');
  const byKey = new Map<string, Value[]>();
  params.forEach((value, index) => {
    const key = shownKey(value) ?? '';
    if (!byKey.get(key)?.push(value)) byKey.set(key, [value]);
    const { raw, span, keySpan } = value;
    const mark = raw.includes('?') ? raw.search(/\?[\w.[\]%-]{1,60}=/) : -1;
    if (key[0] === '?' && keySpan) {
      const at: Span = [keySpan[0], keySpan[0] + 1];
      if (parent.text[at[0]] === '?')
        raise({
          code: 'second-question-mark',
          severity: 'warning',
          args: { key },
          value: parent,
          span: at,
          fix: { span: at, text: '' },
        });
    } else if (mark >= 0 && span && !/^(?:[a-z]+(?::|%3a)|\/|%2f|[\w./-]+\.[a-z]{2,5}(?:\/[^?]*)?\?)/i.test(raw)) {
      const at = shiftSpan([mark, mark + 1], span[0]);
      raise({
        code: 'second-question-mark',
        severity: 'warning',
        args: { key },
        value: parent,
        span: at,
        fix: { span: at, text: '&' },
      });
    } else if (mark >= 0 && span && index + 1 < params.length && !parent.address?.forward) {
      const whole: Span = [span[0], params.at(-1)?.span?.[1] ?? span[1]];
      const leaked = params.slice(index + 1, index + 6).map((next) => shownKey(next) ?? '');
      const fix =
        parent.text.length < 20_000
          ? { span: whole, text: encodeAs(sliceSpan(parent.text, whole), 'query-value') }
          : undefined;
      raise({ code: 'leaked-query', severity: 'warning', args: { key, leaked }, value: parent, span: whole, fix });
    }
  });
  for (const [key, { length: count, 1: second }] of byKey) {
    const isList = key.endsWith('[]') || parent.address?.scheme === 'magnet';
    if (second && !isList)
      raise({ code: 'repeated-key', severity: 'info', args: { key, count }, value: parent, span: pairSpan(second) });
  }
}

export function checkPasswordEscapes(value: Value, { strayPassword, cut, scheme }: Address, raise: Raise): void {
  // Browsers take the last `@`, but libpq and others take the first.
  const hasAt =
    cut.password && !SPECIAL_SCHEMES.has(scheme ?? 'https') && sliceSpan(value.text, cut.password).includes('@');
  const span = strayPassword ?? (hasAt ? cut.password : null);
  if (!span) return;
  const fix = escapePassword(value.text, span);
  const password = value.hidden.length > 0 ? shownText(value, span) : fix.text;
  const repaired = shownText(value, [0, span[0]]) + password + shownText(value, [span[1], value.text.length]);
  const host = strayPassword && (shownUrl(value)?.host ?? null);
  raise({ code: 'unescaped-password', severity: 'warning', args: { host, repaired }, value, span, fix });
}
