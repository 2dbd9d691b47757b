export type SecretKind =
  | 'password'
  | 'access-token'
  | 'refresh-token'
  | 'oauth-code'
  | 'client-secret'
  | 'jwt'
  | 'api-key'
  | 'link-token'
  | 'session'
  | 'webhook'
  | 'signature'
  | 'otp-seed'
  | 'token';

/** `always`: any value is secret. `random`: the name has harmless uses too, so the value must look like a key. */
export type Certainty = 'always' | 'random';

/** Names that hold a position in a list or describe a token, in snake case. */
export const HARMLESS_NAME =
  /(?:page|next|prev|previous|continuation|continue|cursor|paging|pagination|skip|sync|delta|resume|start|scroll|after|before|design|idempotency|public|pub|site|sort|cache|partition|row|search|has|is|show|use|with|include|max)_?(?:token|key|password)s?$/;

/** Matched against the name in snake case. The first row that fits wins. */
export const SECRET_NAMES: readonly [name: RegExp, kind: SecretKind, certainty: Certainty][] = [
  [
    /(?:pass(?:word|wd|phrase|code)|wachtwoord|mat_?khau)(?:_?(?:confirm|confirmation|new|old|hash|\d))?$|(?:^|_)(?:pwd|pw|pass|psk)\d?$/,
    'password',
    'always',
  ],
  [/(?:client|consumer|app)_?secret$|^code_verifier$|^client_assertion$/, 'client-secret', 'always'],
  [/refresh_?token$/, 'refresh-token', 'always'],
  [
    /(?:access|auth|oauth|bearer|id|security|session)_?token$|(?:^|_)(?:bearer|authorization|assertion)$/,
    'access-token',
    'always',
  ],
  [/(?:auth|authorization|device)_?code$|^oauth_verifier$|^saml_?art$/, 'oauth-code', 'always'],
  [
    /(?:api|access|secret|private|subscription|license|licence|auth|app|master|account|signing|encryption|functions|stream)_?key$/,
    'api-key',
    'always',
  ],
  [
    /(?:reset|confirm|confirmation|verify|verification|invite|invitation|activation|unlock|magic|login|recovery)_?(?:token|key|code|hash)$|^oob_?code$|^token_hash$|(?:^|_)t?otp(?:_code)?$/,
    'link-token',
    'always',
  ],
  [/(?:token|secret)(?:_?\d|_value)?$/, 'token', 'always'],
  [/^(?:j|php|asp)_?sess(?:ion)?_?id$|(?:^|_)cookie$/, 'session', 'always'],
  [/signature(?:_?value)?$/, 'signature', 'random'],
  [/(?:^|_)(?:sig|sign|hmac|hm|hdnts|hdnea)$/, 'signature', 'random'],
  [/(?:^|_)(?:sid|sess|session)(?:_?id|_?key)?$/, 'session', 'random'],
  [/(?:^|_)(?:key|appid|rlkey|resourcekey)$/, 'api-key', 'random'],
  [/(?:^|_)(?:auth|jwt|ticket|tok|tkn|tokens|secrets|credentials)$|^(?:code|credential)$/, 'token', 'random'],
];

/** A path segment after one of these words is a one-time token, if it looks random. */
export const LINK_WORD =
  /^(?:[a-z]+[_-])*(?:reset|recover(?:y)?|forgot|verify|verification|confirm(?:ation)?|activat(?:e|ion)|magic(?:link)?|invit(?:e|es|ation|ations)|unsubscribe|token|tokens|secret|key|apikey|passwordless|password|login|signin|resetpassword|auth|otp)(?:[_-][a-z]+)*$/;

/** Webhooks, whose address is their password: the secret is the pattern's first group, matched on host and path. */
export const WEBHOOK_PATHS: readonly RegExp[] = [
  /^hooks\.slack(?:-gov)?\.com\/(?:services|workflows|triggers|actions|commands)\/(?:[^/]+\/){2,3}([^/]+)\/?$/d,
  /^(?:\w+\.)?discord(?:app)?\.com\/api\/(?:v\d+\/)?webhooks\/\d+\/([^/]+)/d,
  /^(?:[\w-]+\.webhook|outlook)\.office(?:365)?\.com\/webhook\w*\/[^/]+\/IncomingWebhook\/(.+)/d,
  /^hooks\.zapier\.com\/hooks\/(?:catch|standard)\/\d+\/([^/]+)/d,
  /^maker\.ifttt\.com\/.*\/key\/([^/]+)/d,
  /^hook\.(?:\w+\.)?(?:make|integromat)\.com\/([^/]+)/d,
  /^hc-ping\.com\/([^/]+)/d,
  /^open\.(?:feishu\.cn|larksuite\.com)\/open-apis\/bot\/v2\/hook\/([^/]+)/d,
  /^events\.(?:eu\.)?pagerduty\.com\/integration\/([^/]+)/d,
  /^api\.vercel\.com\/v1\/integrations\/deploy\/[^/]+\/([^/]+)/d,
  /^api\.netlify\.com\/build_hooks\/([^/]+)/d,
  /^[\w-]+\.infura\.io\/(?:ws\/)?v3\/([^/]+)/d,
  /^[\w-]+\.g\.alchemy\.com\/v2\/([^/]+)/d,
  /^calendar\.google\.com\/calendar\/ical\/[^/]+\/private-([^/]+)/d,
];
