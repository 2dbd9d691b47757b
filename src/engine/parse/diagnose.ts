import { LIMITS } from '../limits.ts';
import { decodePercent, MALFORMED_ESCAPE } from '../text/percent.ts';
import { applySplices, type Span, type Splice, sliceSpan } from '../text/span.ts';
import { cut } from './cut.ts';
import type { Link } from './link.ts';
import { hasLongHost, parseUrl } from './parse-url.ts';
import { cutAsMeant, escapePassword } from './stray-password.ts';

const CODES = {
  empty: 'empty',
  'long-input': 'too-long',
  'long-host': 'too-long',
  'no-scheme': 'no-scheme',
  'bad-base': 'bad-base',
  'no-host': 'no-host',
  password: 'unescaped-password',
  'port-range': 'bad-port',
  'port-character': 'bad-port',
  'ipv6-unclosed': 'bad-ipv6',
  'ipv6-bare': 'bad-ipv6',
  ipv6: 'bad-ipv6',
  ipv4: 'bad-ipv4',
  'host-character': 'bad-host',
  'host-escape': 'bad-host',
  'host-name': 'bad-host',
  'file-login': 'bad-host',
} as const;

/** Finer than the public code, so that each has a sentence of its own. */
export type Cause = keyof typeof CODES;
export type ErrorCode = (typeof CODES)[Cause];

export interface Diagnosis {
  code: ErrorCode;
  cause: Cause;
  /** What is at fault, in the link's text. */
  span: Span;
  /** The text with the likely mistake mended, if that parses. */
  fixed: string | null;
}

type Fault = [cause: Cause, span: Span, fix?: Splice];

/** https://url.spec.whatwg.org/#forbidden-domain-code-point, less `%`, which may start an escape. */
const FORBIDDEN_IN_HOST = /[\0- #/:<>?@[\\\]^|\x7f]/;

/** Says why the parser refused a link. The parser itself only says that it did. */
export function diagnose(link: Link): Diagnosis {
  const [cause, span, fix] = findFault(link);
  const fixed = fix && applySplices(link.text, [fix]);
  return { code: CODES[cause], cause, span, fixed: fixed && parseUrl(fixed) ? fixed : null };
}

function findFault({ input, text, base }: Link): Fault {
  if (input.length > LIMITS.input) return ['long-input', [0, 0]];
  if (text === '') return ['empty', [0, 0]];
  const spans = cut(text);
  const { scheme, host, port, path } = spans;
  if (base === 'bad' || (base === 'used' && !host)) return ['bad-base', [0, 0]];
  if (!scheme && base === 'unused') return ['no-scheme', [0, 0], { span: [0, 0], text: host ? 'https:' : 'https://' }];
  if (!host) return ['no-host', path];
  if (hasLongHost(text)) return ['long-host', host];
  const name = scheme && sliceSpan(text, scheme).toLowerCase();
  const password = cutAsMeant(text, spans, name)?.password;
  if (password) return ['password', password, escapePassword(text, password)];
  if (name === 'file' && (spans.username || port)) return ['file-login', [(spans.username ?? host)[0], path[0]]];
  const authority: Span = [host[0], path[0]];
  if (/^[\da-f]{0,4}:[\da-f]{0,4}:[\da-f:.]*$/i.test(sliceSpan(text, authority)))
    return ['ipv6-bare', authority, { span: authority, text: `[${sliceSpan(text, authority)}]` }];
  if (host[0] === host[1]) return ['no-host', host];
  const hostParses = parseUrl(`${name ?? 'https'}://${sliceSpan(text, host)}/`) !== null;
  return port && hostParses ? portFault(text, port) : hostFault(sliceSpan(text, host), host);
}

function portFault(text: string, port: Span): Fault {
  const typed = sliceSpan(text, port);
  const index = typed.search(/\D/);
  const withColon: Span = [port[0] - 1, port[1]];
  if (index < 0) return ['port-range', port, { span: withColon, text: '' }];
  const at = port[0] + index;
  // A word after the colon is mostly a path whose slash went missing.
  const slash: Splice = { span: [index === 0 ? at - 1 : at, at], text: '/' };
  return ['port-character', [at, at + 1], /[a-z]/i.test(typed.charAt(index)) ? slash : { span: withColon, text: '' }];
}

function hostFault(host: string, span: Span): Fault {
  const [start, end] = span;
  if (host[0] === '[')
    return host.includes(']') ? ['ipv6', span] : ['ipv6-unclosed', span, { span: [end, end], text: ']' }];
  for (const { 0: typed, index } of host.matchAll(/(?:%[\da-f]{2})+|./gisu)) {
    const at: Span = [start + index, start + index + typed.length];
    if (typed === '%' && MALFORMED_ESCAPE.test(host)) return ['host-escape', at];
    const character = decodePercent(typed).normalize('NFKC');
    if (FORBIDDEN_IN_HOST.test(character) || character.includes('%'))
      return ['host-character', at, { span: at, text: '' }];
  }
  // https://url.spec.whatwg.org/#ends-in-a-number-checker
  return [/(?:^|\.)(?:\d+|0x[\da-f]*)\.?$/i.test(decodePercent(host).normalize('NFKC')) ? 'ipv4' : 'host-name', span];
}
