import type { Where } from '../../engine/rules/finding.ts';
import type { Catalogue } from '../catalogue.ts';
import { type OAuthErrorWords, oauthReason, type PlaceWords, spotName } from '../choices.ts';
import { ago, clip, codePoint, count, glyph, moment, names, quote, quotes } from '../format.ts';
import { values } from './values.ts';

const PLACES: PlaceWords = {
  userinfo: 'Het inlogdeel',
  path: 'Het pad',
  query: 'De query',
  fragment: 'Het fragment',
  text: 'De tekst',
};

const spot = (where: Where): string => spotName(where, PLACES);

const SENT =
  'Dit belandt in serverlogs en de browsergeschiedenis, en kan via de Referer-header bij andere sites komen.';

const TRAVELS: PlaceWords = {
  userinfo: 'Dit blijft overal staan waar de URL wordt geplakt of gelogd.',
  path: SENT,
  query: SENT,
  fragment:
    'Dit komt nooit bij de server, maar scripts op de pagina kunnen het lezen, en het blijft in de geschiedenis en in elke link die je deelt.',
  text: 'Iedereen die deze tekst krijgt, kan dit lezen.',
};

const PATTERN = 'Dit is een patroon, geen bewijs van een aanval.';

const OAUTH_ERRORS: OAuthErrorWords = {
  invalid_request: 'In het verzoek ontbreekt een parameter, of er klopt er een niet.',
  unauthorized_client: 'Deze app mag deze manier van inloggen niet gebruiken.',
  access_denied: 'De gebruiker of de server heeft geweigerd.',
  unsupported_response_type: 'De server biedt het gevraagde antwoordtype niet aan.',
  invalid_scope: 'Een gevraagd recht is onbekend of niet toegestaan.',
  server_error: 'De inlogserver had zelf een storing.',
  temporarily_unavailable: 'De inlogserver is overbelast of onbereikbaar; probeer het later opnieuw.',
  interaction_required: 'De app probeerde stil in te loggen, maar de gebruiker moet eerst iets doen.',
  login_required: 'De app probeerde stil in te loggen, maar de gebruiker is niet ingelogd.',
  account_selection_required: 'De app probeerde stil in te loggen, maar de gebruiker moet een account kiezen.',
  consent_required: 'De app probeerde stil in te loggen, maar de gebruiker heeft nog geen toestemming gegeven.',
  other: 'De inlogserver stuurde een fout terug naar de app.',
};

const LIMITS = {
  depth: 'lagen',
  values: 'waarden',
  decoded: 'gedecodeerde tekens',
  inflated: 'uitgepakte bytes',
  findingsPerCode: 'bevindingen van één soort',
};

export const findings: Catalogue['findings'] = {
  'userinfo-deception': ({ posed, host }) => [
    `${clip(posed)} is hier een gebruikersnaam: de echte host is ${clip(host)}.`,
    'Een browser leest alles voor de @ als inloggegevens, dus daar kan elke naam staan.',
    'Haal de naam weg',
  ],
  'domain-in-subdomain': ({ domain, site }) => [
    `Dit is niet ${domain}: de site is ${site}.`,
    `Alleen het einde van een host zegt van wie die is. De eigenaar van ${site} kan er elke naam voor zetten.`,
  ],
  'lookalike-host': ({ host, unicode, imitates, character, looksLike }) => [
    `${clip(unicode)} lijkt op ${clip(imitates)}, maar is een andere site.`,
    `Er staat ${glyph(character)} waar je ${quote(looksLike)} zou lezen.${unicode === host ? '' : ` De echte naam is ${clip(host, 100)}.`}`,
  ],
  'obfuscated-ip': ({ typed, host }) => [
    `${clip(typed)} is het IP-adres ${host} in vermomming.`,
    'Browsers accepteren deze spelling, maar mensen en filters herkennen het adres er niet in.',
    'Schrijf het gewoon',
  ],
  'invisible-character': ({ character, direction, inHost }) => [
    `De ${inHost ? 'host' : 'URL'} bevat een onzichtbaar teken, ${codePoint(character)}.`,
    direction
      ? 'Het verandert de volgorde waarin tekst wordt getoond, zodat een naam op een andere kan lijken.'
      : 'Twee teksten die er hetzelfde uitzien, zijn daardoor voor een programma verschillend.',
    'Haal het weg',
  ],
  'script-scheme': ({ scheme }) =>
    scheme === 'data'
      ? [
          'Deze data:-URL bevat een hele pagina of een script.',
          'Zo’n URL kan een inlogformulier tonen zonder site erachter die je kunt controleren.',
        ]
      : [
          `Een ${scheme}:-URL voert code uit.`,
          'Op de pagina waar je de URL opent, kan die code alles lezen en doen wat jij kunt.',
        ],
  'scheme-typo': ({ scheme, meant }) => [
    `${quote(scheme)} lijkt een typfout voor ${quote(meant)}.`,
    'Zo opent een browser niet de bedoelde pagina.',
    `Gebruik ${meant}`,
  ],
  'host-typo': ({ host, meant }) => [
    meant ? `${quote(host)} lijkt een typfout voor ${clip(meant)}.` : `${quote(host)} is geen echte hostnaam.`,
    'Een hostnaam bevat alleen letters, cijfers en streepjes, met steeds één punt tussen de delen.',
    'Verbeter de host',
  ],
  'parser-disagreement': ({ browser, library }) => [
    `Browsers openen ${browser}, maar veel library’s lezen ${clip(library)}.`,
    'Ze lezen de backslash anders, dus een controle kan de ene host goedkeuren terwijl het verzoek naar de andere gaat.',
  ],
  'private-address': ({ host, range }) => [
    `${host} ${{ loopback: 'is deze computer zelf', private: 'zit op een privénetwerk', 'link-local': 'is een link-local-adres, alleen voor het dichtstbijzijnde netwerk' }[range]}.`,
    'Dit adres zit niet op het openbare internet: waar het uitkomt, hangt af van wie het opent.',
  ],
  'plain-http': ({ host }) => [
    `De verbinding met ${host} is niet versleuteld.`,
    'Met http kan iedereen op het netwerk de URL en de pagina lezen en wijzigen.',
  ],
  'hidden-destination': ({ name, hint }) => [
    `Deze link van ${name} verbergt waar hij heen gaat.`,
    `Alleen de server kent de bestemming, en urlglass opent nooit een link.${hint ? ` De link noemt ${clip(hint)}, maar dat bewijst niets.` : ''}`,
  ],
  'ambiguous-destination': ({ name, targets }) => [
    `Deze link van ${name} noemt verschillende bestemmingen: ${quotes(targets, 'en')}.`,
    'De server bepaalt welke telt, dus een scanner kan de ene controleren terwijl jij de andere krijgt.',
  ],
  'unverified-wrapper': ({ name, host }) => [
    `${clip(host)} gebruikt het linkformaat van ${name}, maar is geen bekende host van die dienst.`,
    'Iedereen kan dat formaat namaken, dus deze host kan je ergens anders heen sturen dan er staat.',
  ],
  'copy-of-page': ({ name }) => [
    `Dit is een kopie, aangeboden door ${name}.`,
    'Die kan afwijken van de actuele pagina.',
  ],
  'double-encoding': ({ where, once, twice }) => [
    `${spot(where)} is dubbel gecodeerd: ${quote(once)}.`,
    `Een server decodeert één keer, en krijgt dus die tekst in plaats van ${quote(twice)}.`,
    'Codeer één keer',
  ],
  'malformed-escape': ({ where, quote: typed }) => [
    `${spot(where)} bevat een losse %: ${quote(typed)}.`,
    'In een URL begint % een code zoals %20. Zonder code weigeren sommige servers het verzoek, of laten ze de waarde weg.',
    'Schrijf als %25',
  ],
  'not-utf8': ({ where, quote: typed, guess }) => [
    `${spot(where)} bevat bytes die geen UTF-8 zijn: ${quote(typed)}.`,
    `De meeste servers verwachten UTF-8, en verminken of weigeren dit. In het oudere windows-1252 staat er ${quote(guess)}.`,
    'Codeer als UTF-8',
  ],
  'ambiguous-plus': ({ where, read }) => [
    `${spot(where)} bevat een + die waarschijnlijk als plusteken is bedoeld.`,
    `In een query staat + voor een spatie, dus de server leest ${quote(read)}.`,
    'Schrijf als %2B',
  ],
  'unescaped-password': ({ host, repaired }) => [
    'Het wachtwoord bevat een teken dat gecodeerd moet worden.',
    `${host ? `Nu zien programma’s ${quote(host)} aan voor de host.` : 'Nu kappen sommige programma’s het wachtwoord af, of weigeren ze de URL.'} Schrijf # als %23, / als %2F, ? als %3F en @ als %40. Dat geeft ${clip(repaired, 200)}`,
    'Codeer het wachtwoord',
  ],
  'leaked-query': ({ key, leaked }) => [
    `De URL in ${quote(key)} is mogelijk ${names(leaked)} kwijt.`,
    'Hij is niet gecodeerd en eindigt dus bij de eerste &. De server rekent de rest tot de buitenste URL.',
    'Codeer de binnenste URL',
  ],
  'second-question-mark': ({ key }) => [
    `De query bevat een tweede ?, bij ${quote(key)}.`,
    'Alleen het eerste ? begint de query, en & verbindt de parameters. De server mist de parameter na dit vraagteken.',
    'Verbeter het ?',
  ],
  'repeated-key': ({ key, count: times }) => [
    `${quote(key)} komt ${count(times, 'nl')} keer voor.`,
    'Welke telt, verschilt per server: PHP, Rails en Django nemen de laatste, Flask en Go de eerste, en Express allemaal.',
  ],
  'sql-injection': ({ where, quote: typed }) => [
    `${spot(where)} lijkt op SQL-injectie: ${quote(typed)}.`,
    `Op een slordige site zou dit een databasequery veranderen. ${PATTERN}`,
  ],
  'path-traversal': ({ where, quote: typed }) => [
    `${spot(where)} lijkt op path traversal: ${quote(typed)}.`,
    `Op een slordige site zou dit bestanden buiten de bedoelde map bereiken. ${PATTERN}`,
  ],
  'script-injection': ({ where, quote: typed }) => [
    `${spot(where)} lijkt op scriptinjectie: ${quote(typed)}.`,
    `Op een slordige site zou dit als code in de pagina draaien. ${PATTERN}`,
  ],
  'header-injection': ({ where, quote: typed }) => [
    `${spot(where)} lijkt op headerinjectie: ${quote(typed)}.`,
    `Op een slordige site zou het regeleinde een header aan het antwoord toevoegen. ${PATTERN}`,
  ],
  'password-in-url': ({ where, travels }) => [`${spot(where)} bevat een wachtwoord.`, TRAVELS[travels]],
  'secret-in-url': ({ where, kind, travels }) => [
    `${spot(where)} bevat een ${values.secrets[kind]}.`,
    TRAVELS[travels],
  ],
  'personal-data': ({ where, travels }) => [`${spot(where)} bevat een e-mailadres.`, TRAVELS[travels]],
  expired: ({ what, at, now }) => [
    `${{ token: 'Het token', link: 'De ondertekende link', assertion: 'De SAML-assertion' }[what]} is ${ago(at, now, 'nl')} verlopen.`,
    `De geldigheid liep tot ${moment(at)}. De server hoort dit te weigeren, dus vraag een nieuw exemplaar aan.`,
  ],
  'signed-url': ({ provider, until, from }) => [
    `Deze link ${provider ? `van ${provider} ` : ''}is ondertekend${from ? ` en werkt pas vanaf ${moment(from)}` : until ? ` en werkt tot ${moment(until)}` : ''}.`,
    'Zolang de link werkt, kan iedereen die hem heeft hem gebruiken. Een wijziging maakt de handtekening ongeldig.',
  ],
  'unverified-signature': ({ where }) => [
    `${spot(where)} bevat een token waarvan de handtekening niet is gecontroleerd.`,
    'urlglass decodeert het token maar kan niet zien wie het maakte, dus de inhoud kan vervalst zijn.',
  ],
  'oauth-implicit': () => [
    'Deze inlogpoging gebruikt de implicit flow van OAuth.',
    'Het toegangstoken staat in de URL, waar het kan uitlekken. Apps kunnen beter de code flow met PKCE gebruiken.',
  ],
  'oauth-no-state': () => [
    'Dit OAuth-verzoek heeft geen state en geen PKCE.',
    'Zonder zo’n controle kan de app de eigen inlogpoging niet onderscheiden van die van een aanvaller.',
  ],
  'oauth-error': ({ error, description }) => [
    `Het inloggen is mislukt: ${quote(error)}.`,
    `${oauthReason(error, OAUTH_ERRORS)}${description ? ` De melding is: ${quote(description, 300)}` : ''}`,
  ],
  'tracking-parameter': ({ keys, vendors }) => [
    `${names(keys)} ${keys.length === 1 ? 'volgt' : 'volgen'} dit bezoek (${names(vendors)}).`,
    'Trackers vertellen de site waar een bezoeker vandaan komt. De pagina heeft ze niet nodig, en opschonen haalt ze weg.',
  ],
  'utm-incomplete': ({ missing }) => [
    `De campagnetags missen ${names(missing)}.`,
    'Voor bezoeken via deze link hebben de statistieken daar een gat, vaak getoond als “(not set)”.',
  ],
  'utm-misspelled': ({ key, meant }) => [
    `${quote(key)} lijkt een typfout voor ${meant}.`,
    'Een tag telt alleen mee in de statistieken als de naam precies klopt.',
    `Gebruik ${meant}`,
  ],
  'utm-after-fragment': ({ keys }) => [
    `Er staan campagnetags na de #: ${names(keys)}.`,
    'Wat na de # komt, gaat nooit naar de server, en de meeste statistiekprogramma’s kijken daar niet.',
    'Zet ze voor de #',
  ],
  'limit-reached': ({ limit, most }) => [
    `De limiet van ${count(most, 'nl')} ${LIMITS[limit]} is bereikt.`,
    limit === 'findingsPerCode'
      ? 'De rest wordt niet getoond.'
      : 'Wat daarna komt, is niet gelezen en blijft verborgen, omdat er geheimen in kunnen staan.',
  ],
};

export const findingNames: Catalogue['findingNames'] = {
  'userinfo-deception': 'gebruikersnaam vermomd als site',
  'domain-in-subdomain': 'ander domein in de host',
  'lookalike-host': 'nagebootste host',
  'obfuscated-ip': 'vermomd IP-adres',
  'invisible-character': 'onzichtbaar teken',
  'script-scheme': 'script in een URL',
  'scheme-typo': 'typfout in schema',
  'host-typo': 'typfout in host',
  'parser-disagreement': 'parsers zijn het oneens',
  'private-address': 'privéadres',
  'plain-http': 'niet versleuteld',
  'hidden-destination': 'verborgen bestemming',
  'ambiguous-destination': 'twee bestemmingen',
  'unverified-wrapper': 'onbevestigde redirect',
  'copy-of-page': 'kopie van een pagina',
  'double-encoding': 'dubbel gecodeerd',
  'malformed-escape': 'losse %',
  'not-utf8': 'geen UTF-8',
  'ambiguous-plus': '+ gelezen als spatie',
  'unescaped-password': 'ongecodeerd wachtwoord',
  'leaked-query': 'ongecodeerde binnenste URL',
  'second-question-mark': 'tweede ?',
  'repeated-key': 'herhaalde parameter',
  'sql-injection': 'patroon van SQL-injectie',
  'path-traversal': 'patroon van path traversal',
  'script-injection': 'patroon van scriptinjectie',
  'header-injection': 'patroon van headerinjectie',
  'password-in-url': 'wachtwoord',
  'secret-in-url': 'geheim',
  'personal-data': 'e-mailadres',
  expired: 'verlopen',
  'signed-url': 'ondertekende link',
  'unverified-signature': 'handtekening niet gecontroleerd',
  'oauth-implicit': 'implicit flow',
  'oauth-no-state': 'geen state of PKCE',
  'oauth-error': 'inlogfout',
  'tracking-parameter': 'tracking',
  'utm-incomplete': 'ontbrekende campagnetag',
  'utm-misspelled': 'typfout in campagnetag',
  'utm-after-fragment': 'campagnetag na #',
  'limit-reached': 'limiet bereikt',
};
