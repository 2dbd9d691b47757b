import type { FindingArguments, FindingCode, Where } from '../../engine/rules/finding.ts';
import { ago, clip, codePoint, count, moment, names, quote } from '../format.ts';
import type { FindingWords } from '../types.ts';
import { values } from './values.ts';

const PLACES = {
  userinfo: 'The login part',
  path: 'The path',
  query: 'The query',
  fragment: 'The fragment',
  text: 'The text',
};

const spot = (where: Where): string => ('key' in where ? quote(where.key) : PLACES[where.place]);

const TRAVELS = {
  userinfo: 'It stays wherever this URL is pasted or logged.',
  path: 'It ends up in server logs and browser history, and can reach other sites in the Referer header.',
  query: 'It ends up in server logs and browser history, and can reach other sites in the Referer header.',
  fragment:
    'It never reaches the server, but scripts on the page can read it, and it stays in history and in any link you share.',
  text: 'Anyone who gets this text can read it.',
};

const PATTERN = 'This is a pattern, not proof of an attack.';

const OAUTH_ERRORS: Readonly<Record<string, string>> = {
  invalid_request: 'The request lacks a parameter, or has a wrong one.',
  unauthorized_client: 'This app may not use this way of signing in.',
  access_denied: 'The user or the server said no.',
  unsupported_response_type: 'The server does not offer the response type that was asked for.',
  invalid_scope: 'A permission that was asked for is unknown or not allowed.',
  server_error: 'The sign-in server had a fault of its own.',
  temporarily_unavailable: 'The sign-in server is busy or down; try again later.',
  interaction_required: 'A silent sign-in was tried, but the user has to do something first.',
  login_required: 'A silent sign-in was tried, but the user is not signed in.',
  account_selection_required: 'A silent sign-in was tried, but the user has to pick an account.',
  consent_required: 'A silent sign-in was tried, but the user has not given consent yet.',
};

const LIMITS: Record<FindingArguments['limit-reached']['limit'], string> = {
  depth: 'layers',
  values: 'values',
  decoded: 'decoded characters',
  inflated: 'decompressed bytes',
  findingsPerCode: 'findings of one kind',
};

const article = (noun: string): string => `${/^[aeiou]/i.test(noun) && !noun.startsWith('one') ? 'an' : 'a'} ${noun}`;

export const findings: FindingWords = {
  'userinfo-deception': ({ posed, host }) => [
    `${clip(posed)} is a user name, not the site.`,
    `Everything before the @ is login data. The browser opens ${host}.`,
    'Remove it',
  ],
  'domain-in-subdomain': ({ domain, site }) => [
    `This is not ${domain}: the site is ${site}.`,
    `A host is read from the right. The owner of ${site} can put any name in front of it.`,
  ],
  'lookalike-host': ({ host, unicode, imitates, character, looksLike }) => [
    `${unicode} imitates ${imitates}.`,
    `It has ${quote(character)}${character > '~' ? ` (${codePoint(character)})` : ''} where you would read ${quote(looksLike)}. ${unicode === host ? 'It is another site.' : `Its real name is ${host}.`}`,
  ],
  'obfuscated-ip': ({ typed, host }) => [
    `${clip(typed)} is the IP address ${host} in disguise.`,
    'This spelling is used to slip past filters and past readers.',
    'Write it plainly',
  ],
  'invisible-character': ({ character, direction, inHost }) => [
    `${inHost ? 'The host' : 'The URL'} holds an invisible character, ${codePoint(character)}.`,
    direction
      ? 'It changes the order in which text is shown, so a name can look like another.'
      : 'What you see is not what a program compares.',
    'Remove it',
  ],
  'script-scheme': ({ scheme }) => [
    scheme === 'data' ? 'This data: URL holds a whole page or script.' : `A ${scheme}: URL runs code.`,
    scheme === 'data'
      ? 'It can show a sign-in form with no site behind it to check.'
      : 'It acts as you on whichever page it is opened from.',
  ],
  'scheme-typo': ({ scheme, meant }) => [
    `${quote(scheme)} looks like a misspelt ${meant}.`,
    'A browser will not open it as a web page.',
    `Use ${meant}`,
  ],
  'parser-disagreement': ({ browser, library }) => [
    `Browsers open ${browser}, but many libraries read ${clip(library)}.`,
    'They disagree on the backslash, so a check can pass one host while the request goes to the other.',
  ],
  'private-address': ({ host, range }) => [
    `${host} is ${{ loopback: 'this computer itself', private: 'on a private network', 'link-local': 'a link-local address' }[range]}.`,
    'It leads somewhere else for each person or server that opens it.',
  ],
  'plain-http': ({ host }) => [
    `The connection to ${host} is not encrypted.`,
    'With http, anyone on the network can read and change the URL and the page.',
  ],
  'hidden-destination': ({ name, hint }) => [
    `${name} hides where this link goes.`,
    `Only its server knows the destination, and urlglass never asks.${hint ? ` The link names ${hint}, which proves nothing.` : ''}`,
  ],
  'ambiguous-destination': ({ name, targets }) => [
    `This ${name} link names different destinations: ${targets.slice(0, 3).map(quote).join(' and ')}.`,
    'Its server decides which one counts, so a scanner may check one while you get the other.',
  ],
  'unverified-wrapper': ({ name, host }) => [
    `${host} only looks like a ${name} link.`,
    'Anyone can copy that shape, so this host may send you somewhere other than it says.',
  ],
  'copy-of-page': ({ name }) => [`This is a copy, served by ${name}.`, 'It may differ from the live page.'],
  'double-encoding': ({ where, once, twice }) => [
    `${spot(where)} is encoded twice.`,
    `The server reads ${quote(once)}, not ${quote(twice)}.`,
    'Encode it once',
  ],
  'malformed-escape': ({ where, quote: typed }) => [
    `${spot(where)} has a % that starts no escape: ${quote(typed)}.`,
    'Some servers refuse the request, and others drop the value.',
    'Write it as %25',
  ],
  'not-utf8': ({ where, quote: typed, guess }) => [
    `${spot(where)} has bytes that are not UTF-8: ${quote(typed)}.`,
    `As windows-1252 it reads ${quote(guess)}, which is a guess. Most servers will garble or refuse it.`,
    'Encode it as UTF-8',
  ],
  'ambiguous-plus': ({ where, read }) => [
    `${spot(where)} has a + that was probably meant as a plus.`,
    `In a query + is a space, so the server reads ${quote(read)}.`,
    'Write it as %2B',
  ],
  'unescaped-password': ({ host, repaired }) => [
    'The password has a character that must be escaped.',
    `${host ? `Parsers take ${quote(host)} for the host.` : 'Parsers end the password there.'} Escaped, the URL is ${clip(repaired, 200)}`,
    'Escape the password',
  ],
  'leaked-query': ({ key, leaked }) => [
    `The URL in ${quote(key)} ends at its first &.`,
    `It is not encoded, so the server gives ${names(leaked)} to the outer URL.`,
    'Move them into the inner URL',
  ],
  'second-question-mark': ({ key }) => [
    `There is a second ? at ${quote(key)}.`,
    'Only the first starts the query; what follows this one is not read as a parameter of its own.',
    'Mend it',
  ],
  'repeated-key': ({ key, count: times }) => [
    `${quote(key)} is given ${count(times, 'en')} times.`,
    'PHP, Rails and Django take the last, Flask and Go the first, and Express all of them.',
  ],
  'sql-injection': ({ where, quote: typed }) => [
    `${spot(where)} looks like SQL injection: ${quote(typed)}.`,
    `It would change a database query that is pasted together. ${PATTERN}`,
  ],
  'path-traversal': ({ where, quote: typed }) => [
    `${spot(where)} looks like path traversal: ${quote(typed)}.`,
    `It would reach files outside the intended folder. ${PATTERN}`,
  ],
  'script-injection': ({ where, quote: typed }) => [
    `${spot(where)} looks like script injection: ${quote(typed)}.`,
    `It would run in a page that shows it unescaped. ${PATTERN}`,
  ],
  'header-injection': ({ where, quote: typed }) => [
    `${spot(where)} looks like header injection: ${quote(typed)}.`,
    `The line break would add a header to a response that repeats it. ${PATTERN}`,
  ],
  'password-in-url': ({ where, travels }) => [`${spot(where)} holds a password.`, TRAVELS[travels]],
  'secret-in-url': ({ where, kind, travels }) => [
    `${spot(where)} holds ${article(values.secrets[kind])}.`,
    TRAVELS[travels],
  ],
  'personal-data': ({ where, travels }) => [`${spot(where)} holds an e-mail address.`, TRAVELS[travels]],
  expired: ({ what, at, now }) => [
    `The ${{ token: 'token', link: 'signed link', assertion: 'SAML assertion' }[what]} expired ${ago(at, now, 'en')}.`,
    `It was good until ${moment(at)}. The server will refuse it, so ask for a new one.`,
  ],
  'signed-url': ({ provider, until, from }) => [
    `This ${provider ? `${provider} ` : ''}link is signed${from ? `, and does not work before ${moment(from)}` : until ? `, and works until ${moment(until)}` : ''}.`,
    'While it works, anyone who has it can use it. Changing it breaks the signature.',
  ],
  'unverified-signature': ({ where }) => [
    `${spot(where)} holds a token whose signature is not verified.`,
    'urlglass only decodes it. Anyone can write claims like these.',
  ],
  'oauth-implicit': () => [
    'This sign-in uses OAuth’s implicit flow.',
    'The access token travels in the URL, where it can leak. The code flow with PKCE replaces it.',
  ],
  'oauth-no-state': () => [
    'This OAuth request has neither state nor PKCE.',
    'The app cannot tell its own sign-in from one that an attacker started.',
  ],
  'oauth-error': ({ error, description }) => [
    `The sign-in failed: ${quote(error)}.`,
    [
      Object.hasOwn(OAUTH_ERRORS, error) && OAUTH_ERRORS[error],
      description && `The server says: “${clip(description, 300)}”`,
    ]
      .filter(Boolean)
      .join(' '),
  ],
  'tracking-parameter': ({ keys, vendors }) => [
    `${names(keys)} ${keys.length === 1 ? 'tracks' : 'track'} this visit (${names(vendors)}).`,
    'The page works without. A cleaned copy leaves trackers out.',
  ],
  'utm-incomplete': ({ missing }) => [
    `The campaign tags lack ${names(missing)}.`,
    'Reports will show “(not set)” for visits from this link.',
  ],
  'utm-misspelled': ({ key, meant }) => [
    `${quote(key)} looks like a misspelt ${meant}.`,
    'Analytics ignores a tag unless its name is exact.',
    `Use ${meant}`,
  ],
  'utm-after-fragment': ({ keys }) => [
    `Campaign tags stand after the #: ${names(keys)}.`,
    'The fragment is never sent, and most analytics read only the query.',
    'Move them before the #',
  ],
  'limit-reached': ({ limit, most }) => [
    `The limit of ${count(most, 'en')} ${LIMITS[limit]} was reached.`,
    limit === 'findingsPerCode'
      ? 'The rest are not listed.'
      : 'What lies past it was not read, and is hidden because it could hold secrets.',
  ],
};

/** A few words for each code, for folded notes and for counts. */
export const findingNames: Record<FindingCode, string> = {
  'userinfo-deception': 'user name posing as a site',
  'domain-in-subdomain': 'another domain in the host',
  'lookalike-host': 'look-alike host',
  'obfuscated-ip': 'disguised IP address',
  'invisible-character': 'invisible character',
  'script-scheme': 'script in a URL',
  'scheme-typo': 'misspelt scheme',
  'parser-disagreement': 'parsers disagree',
  'private-address': 'private address',
  'plain-http': 'not encrypted',
  'hidden-destination': 'hidden destination',
  'ambiguous-destination': 'two destinations',
  'unverified-wrapper': 'unconfirmed redirect',
  'copy-of-page': 'copy of a page',
  'double-encoding': 'encoded twice',
  'malformed-escape': 'malformed escape',
  'not-utf8': 'not UTF-8',
  'ambiguous-plus': '+ read as a space',
  'unescaped-password': 'unescaped password',
  'leaked-query': 'unencoded inner URL',
  'second-question-mark': 'second ?',
  'repeated-key': 'repeated key',
  'sql-injection': 'SQL injection pattern',
  'path-traversal': 'path traversal pattern',
  'script-injection': 'script injection pattern',
  'header-injection': 'header injection pattern',
  'password-in-url': 'password',
  'secret-in-url': 'secret',
  'personal-data': 'e-mail address',
  expired: 'expired',
  'signed-url': 'signed link',
  'unverified-signature': 'signature not verified',
  'oauth-implicit': 'implicit flow',
  'oauth-no-state': 'no state or PKCE',
  'oauth-error': 'sign-in error',
  'tracking-parameter': 'tracking',
  'utm-incomplete': 'missing campaign tag',
  'utm-misspelled': 'misspelt campaign tag',
  'utm-after-fragment': 'campaign tag after #',
  'limit-reached': 'limit reached',
};
