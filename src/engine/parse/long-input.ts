import type { Url } from './url.ts';

/**
 * Parses with the runtime's own `URL`, whatever the input. The reference parser needs seconds and gigabytes for a few
 * megabytes, so past `LIMITS.reference` a rare character may be escaped as this runtime escapes it.
 */
export function parseLongInput(text: string, base?: string): Url | null {
  try {
    return partsOf(new URL(text, base));
  } catch {
    return null;
  }
}

function partsOf({ href, protocol, username, password, hostname, port, pathname, origin }: URL): Url {
  const hash = href.indexOf('#');
  const beforeHash = hash < 0 ? href : href.slice(0, hash);
  const mark = beforeHash.indexOf('?');
  return {
    href,
    scheme: protocol.slice(0, -1),
    username,
    password,
    host: href.startsWith('//', protocol.length) ? hostname : null,
    port: port === '' ? null : Number(port),
    path: pathname,
    query: mark < 0 ? null : beforeHash.slice(mark + 1),
    fragment: hash < 0 ? null : href.slice(hash + 1),
    origin: origin === 'null' ? null : origin,
  };
}
