import { snakeCase } from '../text/wordy.ts';
import type { Decoded, Part, TimeFormat, Value } from '../tree/value.ts';

type Reading = [format: TimeFormat, milliseconds: number];

/** A number outside these years is far likelier an identifier than a time. */
const EARLIEST = Date.UTC(2001, 8, 10);
const LATEST = Date.UTC(2040, 0, 1);

const TIME_NAME =
  /time|date|stamp|epoch|expir|deadline|valid|(?:^|_)(?:[a-z]{3,}ed|at|on|t|ts|tm|dt|st|et|e|ust|exp|iat|nbf|oe|since|until|till?|after|before|from|to|start|end|begin|stop|when|now|day|due|seen|last|first|latest|oldest|login|min|max|gte?|lte?|period\d|utc|unix|sent|ttl)(?:_|$)|^_?$/;
const IDENTIFIER_NAME =
  /(?:^|_)(?:[a-z]{0,8}ids?|sku|ean|gtin|isbn|upc|barcode|phone|tel|mobile|fax|product|item|order|invoice|account|number|no|nr|code|ref|tracking|hash|sha|commit|seed|amount|price|size|q)(?:_|\d*$)/;

/** Sites whose identifiers start with a time: the epoch, and how far to shift. */
const SNOWFLAKES: readonly [host: RegExp, epoch: number, shift: bigint, unit: number][] = [
  [/(?:^|\.)(?:twitter|x)\.com$/, 1288834974657, 22n, 1],
  [/(?:^|\.)discord(?:app)?\.(?:com|net)$/, 1420070400000, 22n, 1],
  [/(?:^|\.)linkedin\.com$/, 0, 22n, 1],
  [/(?:^|\.)tiktok\.com$/, 0, 32n, 1000],
];

export const timePart = (milliseconds: number): Part => ({
  role: 'time',
  text: new Date(milliseconds).toISOString().replace('.000Z', 'Z'),
  span: null,
  codec: 'raw',
});

export function decodeTime(value: Value): Decoded | null {
  const { length } = value.text;
  if (length < 10 || length > 40) return null;
  const reading = readSiteTime(value) ?? readUnixTime(value) ?? readIdentifier(value);
  if (!reading || !(reading[1] >= EARLIEST && reading[1] < LATEST)) return null;
  return { formats: [reading[0]], parts: [timePart(reading[1])] };
}

function readSiteTime({ text, host }: Value): Reading | null {
  const digits = /^(?:p|urn:li:[a-zA-Z]+:)?(\d{16,19})$/.exec(text)?.[1];
  if (!digits) return null;
  if (text[0] === 'p') return host.endsWith('slack.com') ? ['unix-microseconds', Number(digits) / 1000] : null;
  if (host.includes('.safelinks.protection.')) return readTicks(digits);
  const site = digits.length > 16 ? SNOWFLAKES.find(([pattern]) => pattern.test(host)) : undefined;
  return site ? ['snowflake', site[1] + Number(BigInt(digits) >> site[2]) * site[3]] : null;
}

/** .NET counts tenths of a microsecond from the year 1. */
const readTicks = (digits: string): Reading => ['ticks', Number(BigInt(digits) / 10000n) - 62135596800000];

function readUnixTime({ text, name }: Value): Reading | null {
  if (name === null || !/^[126]\d{9}(?:\.\d{1,9}|\d{3}|\d{6}|\d{8})?$/.test(text)) return null;
  const words = snakeCase(name);
  const saysTime = TIME_NAME.test(words) && !/(?:^|_)id$/.test(words);
  // Ten digits are just as often a phone or order number, so the name must say that they are a time.
  if (!saysTime && (text.length === 10 || text.length === 18 || IDENTIFIER_NAME.test(words))) return null;
  if (text.length === 10 || text[10] === '.') return ['unix-seconds', Number(text) * 1000];
  if (text.length === 18) return readTicks(text);
  return text.length === 13 ? ['unix-milliseconds', Number(text)] : ['unix-microseconds', Number(text) / 1000];
}

function readIdentifier({ text, name }: Value): Reading | null {
  if (/^[\da-f]{8}-[\da-f]{4}-[167][\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/i.test(text))
    return ['uuid', uuidTime(text)];
  if (/^01[\dA-HJKMNP-TV-Z]{24}$/i.test(text) && /[g-z]/i.test(text)) return ['ulid', ulidTime(text)];
  // An ObjectId from 2009 to 2033. One random string in six starts like that, so names that say "hash" are left out.
  if (!/^(?:4[a-f]|[56][\da-f]|7[0-7])[\da-f]{22}$/.test(text) || /^\d+$/.test(text)) return null;
  if (/hash|sha|commit|sig|token|nonce|state|key/i.test(name ?? '')) return null;
  return ['object-id', Number.parseInt(text.slice(0, 8), 16) * 1000];
}

/** RFC 9562: version 7 starts with Unix milliseconds; 1 and 6 count tenths of a microsecond from 15 October 1582. */
function uuidTime(uuid: string): number {
  const [first, second, version, third] = [uuid.slice(0, 8), uuid.slice(9, 13), uuid[14], uuid.slice(15, 18)];
  if (version === '7') return Number.parseInt(first + second, 16);
  const ticks = BigInt(`0x${version === '1' ? third + second + first : first + second + third}`);
  return Number(ticks / 10000n) - 12219292800000;
}

function ulidTime(ulid: string): number {
  const digits = [...ulid.slice(0, 10).toUpperCase()];
  return digits.reduce((sum, digit) => sum * 32 + '0123456789ABCDEFGHJKMNPQRSTVWXYZ'.indexOf(digit), 0);
}
