import { GOOGLE_COUNTRIES } from '../../data/wrappers/google-domains.ts';
import { withoutTrailingDot } from '../parse/host.ts';

/** The entries of a space-separated table cell. */
export const listOf = (cell = ''): string[] => cell.match(/\S+/g) ?? [];

const NONE: readonly never[] = [];
const DOT = 0x2e;

interface Entry<T> {
  domain: string;
  hasSubdomains: boolean;
  value: T;
}

/**
 * Finds the values whose hosts cover a parsed host, in the order given. `a.example` covers `www.a.example` too,
 * `*.a.example` the domain and every subdomain, and `google.com` each of Google's country domains.
 */
export function hostIndex<T>(
  rows: Iterable<readonly [hosts: readonly string[], value: T]>,
): (host: string) => readonly T[] {
  const byEnding = new Map<string, Entry<T>[]>();
  for (const [hosts, value] of rows) {
    for (const host of hosts) {
      const hasSubdomains = host.startsWith('*.');
      const domain = hasSubdomains ? host.slice(2) : host;
      const ending = lastTwoLabels(domain);
      byEnding.set(ending, [...(byEnding.get(ending) ?? []), { domain, hasSubdomains, value }]);
    }
  }
  return (parsed) => {
    const host = canonical(parsed);
    const entries = byEnding.get(lastTwoLabels(host));
    return entries ? entries.filter((entry) => covers(entry, host)).map((entry) => entry.value) : NONE;
  };
}

function covers<T>({ domain, hasSubdomains }: Entry<T>, host: string): boolean {
  if (!host.endsWith(domain)) return false;
  const subdomain = host.slice(0, -domain.length);
  return subdomain === '' || subdomain === 'www.' || (hasSubdomains && subdomain.endsWith('.'));
}

function lastTwoLabels(host: string): string {
  let at = host.length - 1;
  for (let dots = 0; at >= 0; at--) if (host.charCodeAt(at) === DOT && ++dots === 2) break;
  return host.slice(at + 1);
}

let googleSuffixes: Set<string> | undefined;

/** Without a trailing dot, and with `google.com` for each of its country domains. */
function canonical(parsed: string): string {
  const host = withoutTrailingDot(parsed);
  const at = host.indexOf('google.');
  if (at < 0) return host;
  googleSuffixes ??= new Set(
    Object.entries(GOOGLE_COUNTRIES).flatMap(([prefix, codes]) => listOf(codes).map((code) => prefix + code)),
  );
  const end = at + 'google.'.length;
  return googleSuffixes.has(host.slice(end)) ? `${host.slice(0, end)}com` : host;
}
