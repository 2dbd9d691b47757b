import type { Url } from './url.ts';

/**
 * Input on which every runtime's `URL` follows the standard: http(s), an ASCII name that ends in a word or a plain
 * IPv4 address, and no character that runtimes escape differently. A property test holds this against the reference.
 */
const ORDINARY =
  /^https?:\/\/(?:[\w.-]{1,240}\.[a-z]{2,24}|localhost|(?:[1-9]?\d\.|1\d\d\.){3}1?[1-9]?\d)(?::\d{1,4})?(?:\/[\w !$%&'()*+,./:;=@\\~\u00a1-\ud7ff-]*)?(?:\?[ !"$-~\u00a1-\ud7ff]*)?(?:#[ -~\u00a1-\ud7ff]*)?$(?<! )/;

/** Runtimes check Punycode labels differently, and Node leaves some dot segments unresolved. */
const DISPUTED = /xn--|[/\\](?:\.|%2e){1,2}(?:[/\\?#]|$)/i;

/**
 * The usual URL, told in one pass: it is ordinary and undisputed, and has nothing that a repair of pasted text
 * looks for. Its host has no double hyphen, no segment starts as a dot does, and it has no `;` or backslash.
 */
const PLAIN =
  /^https?:\/\/(?:[a-z\d]+[.-])*(?<=\.)[a-z]+(?:\/(?!\.|%2[eE])[\w!$%&'()*+,.:=@~-]*)*(?:\?[!"$-:<-[\]-~]*)?(?:#[!-:<-[\]-~]*)?$/;
/** This keeps the host within the length of a DNS name, since counted repeats would double the pattern's cost. */
const LONGEST_PLAIN = 250;

let lastPlain: string | null = null;

/** Whether this is the usual URL, which needs no repair. One stage after another asks it of the same text. */
export function isPlain(text: string): boolean {
  if (text === lastPlain) return true;
  if (text.length > LONGEST_PLAIN || !PLAIN.test(text)) return false;
  lastPlain = text;
  return true;
}

/** Parses with the runtime's own `URL`, or declines where that might depart from the standard. */
export const parseOrdinary = (text: string): Url | null =>
  isPlain(text) || (ORDINARY.test(text) && !DISPUTED.test(text)) ? new BuiltInUrl(text) : null;

/** Ordinary input always parses, so that waits until a part is asked for. Most callers want one or two. */
class BuiltInUrl implements Url {
  private parsed: URL | null = null;
  /** Each reading of `URL`'s own cuts a new string, and every rule asks for these. */
  private hostname: string | null = null;
  private pathname: string | null = null;

  constructor(private readonly text: string) {}

  private get url(): URL {
    this.parsed ??= new URL(this.text);
    return this.parsed;
  }
  get href(): string {
    return this.url.href;
  }
  get scheme(): string {
    return this.text[4] === 's' ? 'https' : 'http';
  }
  get username(): string {
    return '';
  }
  get password(): string {
    return '';
  }
  get host(): string {
    this.hostname ??= this.url.hostname;
    return this.hostname;
  }
  get port(): number | null {
    const { port } = this.url;
    return port === '' ? null : Number(port);
  }
  get path(): string {
    this.pathname ??= this.url.pathname;
    return this.pathname;
  }
  get query(): string | null {
    const { href } = this.url;
    const start = href.indexOf('?');
    if (start < 0) return null;
    const hash = href.indexOf('#');
    return hash < 0 ? href.slice(start + 1) : hash > start ? href.slice(start + 1, hash) : null;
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
