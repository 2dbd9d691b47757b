import type { Url } from './url.ts';

/**
 * Input on which every runtime's `URL` follows the standard: http(s), an ASCII name that ends in a word or a plain
 * IPv4 address, and no character that runtimes escape differently. A property test holds this against the reference.
 */
const ORDINARY =
  /^https?:\/\/(?:[\w.-]{1,240}\.[a-z]{2,24}|localhost|(?:[1-9]?\d\.|1\d\d\.){3}1?[1-9]?\d)(?::\d{1,4})?(?:\/[\w!$%&'()*+,./:;=@~\u00a1-\ud7ff-]*)?(?:\?[!"$-~\u00a1-\ud7ff]*)?(?:#[!-~\u00a1-\ud7ff]*)?$/;

/** Runtimes check Punycode labels differently, and Node leaves some dot segments unresolved. */
const DISPUTED = /xn--|\/(?:\.|%2e){1,2}(?:[/?#]|$)/i;

/** Parses with the runtime's own `URL`, or declines where that might depart from the standard. */
export const parseOrdinary = (text: string): Url | null =>
  ORDINARY.test(text) && !DISPUTED.test(text) ? new BuiltInUrl(new URL(text)) : null;

/** Reads each part only when asked: most callers want one or two. */
class BuiltInUrl implements Url {
  constructor(private readonly url: URL) {}

  get href(): string {
    return this.url.href;
  }
  get scheme(): string {
    return this.url.href[4] === 's' ? 'https' : 'http';
  }
  get username(): string {
    return '';
  }
  get password(): string {
    return '';
  }
  get host(): string {
    return this.url.hostname;
  }
  get port(): number | null {
    const { port } = this.url;
    return port === '' ? null : Number(port);
  }
  get path(): string {
    return this.url.pathname;
  }
  get query(): string | null {
    const { href, search } = this.url;
    if (search !== '') return search.slice(1);
    const hash = href.indexOf('#');
    return href[(hash < 0 ? href.length : hash) - 1] === '?' ? '' : null;
  }
  get fragment(): string | null {
    const { href } = this.url;
    const hash = href.indexOf('#');
    return hash < 0 ? null : href.slice(hash + 1);
  }
  get origin(): string {
    return this.url.origin;
  }
}
