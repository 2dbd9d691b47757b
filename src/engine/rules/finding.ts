import type { SecretKind } from '../../data/secret-names.ts';
import type { AddressRange } from '../detect/address.ts';
import type { Lookalike } from '../detect/lookalike.ts';
import { shownKey } from '../secrets/shown.ts';
import type { Span, Splice } from '../text/span.ts';
import type { TreeLimit } from '../tree/budget.ts';
import type { Place, Value } from '../tree/value.ts';

export const SEVERITIES = ['danger', 'warning', 'info'] as const;

export type Severity = (typeof SEVERITIES)[number];

/** Each fix is a whole URL that must be decoded to be masked, so very long URLs go without. */
export const LONGEST_FIXABLE = 20_000;

/** What to call the spot of a finding: the nearest parameter, or else the part of the URL. */
export type Where = { key: string } | { place: Place | 'text' };

interface Pattern {
  where: Where;
  quote: string;
}

/** The arguments of each finding. Every text in them is masked. */
export interface FindingArguments {
  'userinfo-deception': { posed: string; host: string };
  'domain-in-subdomain': { domain: string; site: string };
  'lookalike-host': Lookalike & { host: string; unicode: string };
  'obfuscated-ip': { typed: string; host: string };
  'invisible-character': { character: string; direction: boolean; inHost: boolean };
  'script-scheme': { scheme: string };
  'scheme-typo': { scheme: string; meant: string };
  'host-typo': { host: string; meant: string | null };
  'parser-disagreement': { browser: string; library: string };
  'private-address': { host: string; range: AddressRange };
  'plain-http': { host: string };
  'hidden-destination': { name: string; hint: string | null };
  'ambiguous-destination': { name: string; targets: string[] };
  'unverified-wrapper': { name: string; host: string };
  'copy-of-page': { name: string };
  'double-encoding': { where: Where; once: string; twice: string };
  'malformed-escape': { where: Where; quote: string };
  'not-utf8': { where: Where; quote: string; guess: string };
  'ambiguous-plus': { where: Where; read: string };
  'unescaped-password': { host: string | null; repaired: string };
  'leaked-query': { key: string; leaked: string[] };
  'second-question-mark': { key: string };
  'repeated-key': { key: string; count: number };
  'sql-injection': Pattern;
  'path-traversal': Pattern;
  'script-injection': Pattern;
  'header-injection': Pattern;
  'password-in-url': { where: Where; travels: Place | 'text' };
  'secret-in-url': { where: Where; kind: SecretKind; travels: Place | 'text' };
  'personal-data': { where: Where; travels: Place | 'text' };
  expired: { what: 'token' | 'link' | 'assertion'; at: number; now: number };
  'signed-url': { provider: string; until: number | null; from: number | null };
  'unverified-signature': { where: Where };
  'oauth-implicit': Record<string, never>;
  'oauth-no-state': Record<string, never>;
  'oauth-error': { error: string; description: string | null };
  'tracking-parameter': { keys: string[]; vendors: string[] };
  'utm-incomplete': { missing: string[] };
  'utm-misspelled': { key: string; meant: string };
  'utm-after-fragment': { keys: string[] };
  'limit-reached': { limit: TreeLimit | 'findingsPerCode'; most: number };
}

export type FindingCode = keyof FindingArguments;

export interface Finding<Code extends FindingCode = FindingCode> {
  code: Code;
  severity: Severity;
  args: FindingArguments[Code];
  value: Value;
  /** Within the value's text, where the finding is about less than all of it. */
  span?: Span;
  /** A splice that mends it, in the text of `fixIn` or else of `value`. */
  fix?: Splice;
  fixIn?: Value;
}

export type Raise = <Code extends FindingCode>(finding: Finding<Code>) => void;

export function whereOf(value: Value): Where {
  for (let at: Value | null = value; at; at = at.parent) {
    const key = at.role === 'key' || at.parent?.format === 'protobuf' ? null : shownKey(at);
    if (key && at.role !== 'flag') return { key };
  }
  return { place: travelsIn(value) };
}

/** The part of the outermost URL that a value is in, which decides who gets to see it. */
export function travelsIn(value: Value): Place | 'text' {
  let top = value;
  while (top.parent?.parent) top = top.parent;
  return top.place ?? (top.role === 'target' ? 'path' : 'text');
}

/** The parameters of a URL or query that a report may speak of. */
export const paramsOf = (parent: Value, place?: Place): Value[] =>
  parent.children.filter(
    (child) => child.role === 'param' && !child.sealed && (!place || (child.place ?? 'query') === place),
  );

/** The span of a parameter with its key, in its parent's text. */
export const pairSpan = ({ keySpan, span }: Value): Span | undefined =>
  span ? [(keySpan ?? span)[0], span[1]] : undefined;
