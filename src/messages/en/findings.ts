import type { FindingArguments, FindingCode, Where } from '../../engine/rules/finding.ts';
import { type OAuthErrorWords, oauthReason, spotName } from '../choices.ts';
import { ago, clip, codePoint, count, glyph, moment, names, quote, quotes } from '../format.ts';
import type { FindingWords } from '../types.ts';
import { values } from './values.ts';

const PLACES = {
  userinfo: 'The login part',
  path: 'The path',
  query: 'The query',
  fragment: 'The fragment',
  text: 'The text',
};

const spot = (where: Where): string => spotName(where, PLACES);

const SENT = 'It ends up in server logs and browser history, and can reach other sites in the Referer header.';

const TRAVELS = {
  userinfo: 'It stays wherever this URL is pasted or logged.',
  path: SENT,
  query: SENT,
  fragment:
    'It never reaches the server, but scripts on the page can read it, and it stays in history and in any link you share.',
  text: 'Anyone who gets this text can read it.',
};

const PATTERN = 'This is a pattern, not proof of an attack.';

const OAUTH_ERRORS: OAuthErrorWords = {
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
  other: 'The sign-in server sent an error back to the app.',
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
    `${clip(posed)} is a user name here: the real host is ${clip(host)}.`,
    'A browser reads everything before the @ as login data, so any name can be put there.',
    'Remove the user name',
  ],
  'domain-in-subdomain': ({ domain, site }) => [
    `This is not ${domain}: the site is ${site}.`,
    `Only the end of a host says who owns it. The owner of ${site} can put any name in front.`,
  ],
  'lookalike-host': ({ host, unicode, imitates, character, looksLike }) => [
    `${clip(unicode)} looks like ${clip(imitates)}, but is another site.`,
    `It has ${glyph(character)} where you would read ${quote(looksLike)}.${unicode === host ? '' : ` Its real name is ${clip(host, 100)}.`}`,
  ],
  'obfuscated-ip': ({ typed, host }) => [
    `${clip(typed)} is the IP address ${host} in disguise.`,
    'Browsers accept this spelling, but people and filters do not recognise the address in it.',
    'Write it plainly',
  ],
  'invisible-character': ({ character, direction, inHost }) => [
    `${inHost ? 'The host' : 'The URL'} holds an invisible character, ${codePoint(character)}.`,
    direction
      ? 'It changes the order in which text is shown, so a name can look like another.'
      : 'It makes two texts that look alike differ for a program.',
    'Remove it',
  ],
  'script-scheme': ({ scheme }) => [
    scheme === 'data' ? 'This data: URL holds a whole page or script.' : `A ${scheme}: URL runs code.`,
    scheme === 'data'
      ? 'It can show a sign-in form with no site behind it to check.'
      : 'The code can read and do all that you can on the page where it is opened.',
  ],
  'scheme-typo': ({ scheme, meant }) => [
    `${quote(scheme)} looks like a typo for ${quote(meant)}.`,
    'As it stands, a browser will not open the page that was meant.',
    `Use ${meant}`,
  ],
  'host-typo': ({ host, meant }) => [
    meant ? `${quote(host)} looks like a typo for ${clip(meant)}.` : `${quote(host)} is not a real host name.`,
    'A host name has only letters, digits and hyphens, with single dots between its parts.',
    'Correct the host',
  ],
  'parser-disagreement': ({ browser, library }) => [
    `Browsers open ${browser}, but many libraries read ${clip(library)}.`,
    'They read the backslash differently, so a check can approve one host while the request goes to the other.',
  ],
  'private-address': ({ host, range }) => [
    `${host} is ${{ loopback: 'this computer itself', private: 'on a private network', 'link-local': 'a link-local address, for the nearest network only' }[range]}.`,
    'It is not on the public internet: what it reaches depends on who opens it.',
  ],
  'plain-http': ({ host }) => [
    `The connection to ${host} is not encrypted.`,
    'With http, anyone on the network can read and change the URL and the page.',
  ],
  'hidden-destination': ({ name, hint }) => [
    `This ${name} link hides where it goes.`,
    `Only its server knows the destination, and urlglass never opens a link.${hint ? ` The link mentions ${clip(hint)}, but that proves nothing.` : ''}`,
  ],
  'ambiguous-destination': ({ name, targets }) => [
    `This ${name} link names different destinations: ${quotes(targets, 'and')}.`,
    'Its server decides which one counts, so a scanner may check one while you get the other.',
  ],
  'unverified-wrapper': ({ name, host }) => [
    `${clip(host)} uses the link format of ${name}, but is not a known host of theirs.`,
    'Anyone can copy that format, so this host may send you somewhere other than it says.',
  ],
  'copy-of-page': ({ name }) => [`This is a copy, served by ${name}.`, 'It may differ from the live page.'],
  'double-encoding': ({ where, once, twice }) => [
    `${spot(where)} is encoded twice: ${quote(once)}.`,
    `A server decodes once, so it gets that text instead of ${quote(twice)}.`,
    'Encode it once',
  ],
  'malformed-escape': ({ where, quote: typed }) => [
    `${spot(where)} has a stray %: ${quote(typed)}.`,
    'In a URL, % starts a code such as %20. Without one, some servers refuse the request or drop the value.',
    'Write it as %25',
  ],
  'not-utf8': ({ where, quote: typed, guess }) => [
    `${spot(where)} has bytes that are not UTF-8: ${quote(typed)}.`,
    `Most servers expect UTF-8, and will garble or refuse it. In the older windows-1252 it would read ${quote(guess)}.`,
    'Encode it as UTF-8',
  ],
  'ambiguous-plus': ({ where, read }) => [
    `${spot(where)} has a + that was probably meant as a plus.`,
    `In a query, + stands for a space, so the server reads ${quote(read)}.`,
    'Write it as %2B',
  ],
  'unescaped-password': ({ host, repaired }) => [
    'The password has a character that must be escaped.',
    `${host ? `As it stands, programs take ${quote(host)} for the host.` : 'As it stands, some programs cut the password short or refuse the URL.'} Write # as %23, / as %2F, ? as %3F and @ as %40, which gives ${clip(repaired, 200)}`,
    'Escape the password',
  ],
  'leaked-query': ({ key, leaked }) => [
    `The URL in ${quote(key)} may have lost ${names(leaked)}.`,
    'It is not encoded, so it ends at its first &, and the server gives what follows to the outer URL.',
    'Encode the inner URL',
  ],
  'second-question-mark': ({ key }) => [
    `The query has a second ?, at ${quote(key)}.`,
    'Only the first ? starts the query, and & joins its parameters. The server will miss the one after this ?.',
    'Correct the ?',
  ],
  'repeated-key': ({ key, count: times }) => [
    `${quote(key)} is given ${count(times, 'en')} times.`,
    'Servers disagree on which one counts: PHP, Rails and Django take the last, Flask and Go the first, and Express all.',
  ],
  'sql-injection': ({ where, quote: typed }) => [
    `${spot(where)} looks like SQL injection: ${quote(typed)}.`,
    `On a careless site, it would change a database query. ${PATTERN}`,
  ],
  'path-traversal': ({ where, quote: typed }) => [
    `${spot(where)} looks like path traversal: ${quote(typed)}.`,
    `On a careless site, it would reach files outside the intended folder. ${PATTERN}`,
  ],
  'script-injection': ({ where, quote: typed }) => [
    `${spot(where)} looks like script injection: ${quote(typed)}.`,
    `On a careless site, it would run as code in the page. ${PATTERN}`,
  ],
  'header-injection': ({ where, quote: typed }) => [
    `${spot(where)} looks like header injection: ${quote(typed)}.`,
    `On a careless site, the line break would add a header to the response. ${PATTERN}`,
  ],
  'password-in-url': ({ where, travels }) => [`${spot(where)} holds a password.`, TRAVELS[travels]],
  'secret-in-url': ({ where, kind, travels }) => [
    `${spot(where)} holds ${article(values.secrets[kind])}.`,
    TRAVELS[travels],
  ],
  'personal-data': ({ where, travels }) => [`${spot(where)} holds an e-mail address.`, TRAVELS[travels]],
  expired: ({ what, at, now }) => [
    `The ${{ token: 'token', link: 'signed link', assertion: 'SAML assertion' }[what]} expired ${ago(at, now, 'en')}.`,
    `It was good until ${moment(at)}. The server should refuse it, so ask for a new one.`,
  ],
  'signed-url': ({ provider, until, from }) => [
    `This ${provider ? `${provider} ` : ''}link is signed${from ? `, and does not work before ${moment(from)}` : until ? `, and works until ${moment(until)}` : ''}.`,
    'While it works, anyone who has it can use it. Changing it breaks the signature.',
  ],
  'unverified-signature': ({ where }) => [
    `${spot(where)} holds a token whose signature is not verified.`,
    'urlglass decodes the token but cannot tell who made it, so what it says may be forged.',
  ],
  'oauth-implicit': () => [
    'This sign-in uses OAuth’s implicit flow.',
    'The access token travels in the URL, where it can leak. Apps should use the code flow with PKCE instead.',
  ],
  'oauth-no-state': () => [
    'This OAuth request has neither state nor PKCE.',
    'Without one of these checks, the app cannot tell its own sign-in from one that an attacker started.',
  ],
  'oauth-error': ({ error, description }) => [
    `The sign-in failed: ${quote(error)}.`,
    `${oauthReason(error, OAUTH_ERRORS)}${description ? ` It says: ${quote(description, 300)}` : ''}`,
  ],
  'tracking-parameter': ({ keys, vendors }) => [
    `${names(keys)} ${keys.length === 1 ? 'tracks' : 'track'} this visit (${names(vendors)}).`,
    'Trackers tell the site where a visitor came from. The page does not need them, and cleaning removes them.',
  ],
  'utm-incomplete': ({ missing }) => [
    `The campaign tags lack ${names(missing)}.`,
    'Analytics reports will have a gap there, often shown as “(not set)”, for visits from this link.',
  ],
  'utm-misspelled': ({ key, meant }) => [
    `${quote(key)} looks like a typo for ${meant}.`,
    'Analytics ignores a tag unless its name is exact.',
    `Use ${meant}`,
  ],
  'utm-after-fragment': ({ keys }) => [
    `Campaign tags come after the #: ${names(keys)}.`,
    'What follows the # is never sent to the server, and most analytics tools do not look there.',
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
  'host-typo': 'mistyped host',
  'parser-disagreement': 'parsers disagree',
  'private-address': 'private address',
  'plain-http': 'not encrypted',
  'hidden-destination': 'hidden destination',
  'ambiguous-destination': 'two destinations',
  'unverified-wrapper': 'unconfirmed redirect',
  'copy-of-page': 'copy of a page',
  'double-encoding': 'encoded twice',
  'malformed-escape': 'stray %',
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
