import { LINK_WORD, WEBHOOK_PATHS } from '../../data/secret-names.ts';
import { overlaps, shiftSpan, sliceSpan } from '../text/span.ts';
import { looksRandom } from '../text/wordy.ts';
import type { Address, Value } from '../tree/value.ts';

const SIGN_IN_PATH =
  /callback|\bcb\b|oauth|oidc|\bauth|sign-?in|log-?in|verif|confirm|reset|activat|recover|magic|invit/i;
const OAUTH_PARAMETER = /^(?:state|session_state|iss|scope|grant_type|client_id)$/;
/** Words that are also ordinary folders, and so count only directly before the token. */
const WEAK_LINK_WORD = /^(?:auth|login|signin|key)$/;
const STATIC_FILE = /\.(?:js|css|map|png|jpe?g|gif|svg|webp|woff2?|ico|pdf|html?)$/;

/** Marks the children of a URL or query that are secret by where they stand, whatever their name. */
export function markByContext(parent: Value): void {
  const { children, address } = parent;
  let step: SignInStep | undefined;
  for (let index = 0; index < children.length; index++) {
    const value = children[index] as Value;
    if (value.role === 'segment') {
      if (value.text.length >= 12) markLinkToken(value, children.slice(Math.max(0, index - 3), index));
    } else if (value.role === 'username') {
      markTokenAsUser(value, children[index + 1]);
    } else if (value.key === 'code' || value.key === 'key') {
      step ??= signInStepOf(parent);
      // `NL`, `SPRING25` and `colour` are no codes, wherever they stand.
      const isCode = value.text.length >= 6 && !/^[A-Z]{3,}\d{0,4}$|^[a-z_ .-]+$/.test(value.text);
      if (isCode && step === 'oauth' && value.key === 'code') value.secret = 'oauth-code';
      else if (isCode && step !== 'none' && (value.key === 'code' || looksRandom(value.text, 10)))
        value.secret = 'link-token';
    } else if (address?.scheme?.startsWith('otpauth') && /^(?:secret|data)$/i.test(value.key ?? '')) {
      value.secret = 'otp-seed';
    }
  }
  if (address) markWebhook(parent, address);
}

type SignInStep = 'oauth' | 'link' | 'none';

function signInStepOf({ children, address, text }: Value): SignInStep {
  // `state=CA` is a place.
  if (children.some((value) => OAUTH_PARAMETER.test(value.key ?? '') && !/^[A-Z]{2}$/.test(value.text))) return 'oauth';
  const path = address ? sliceSpan(text, address.cut.path) : '';
  if (!SIGN_IN_PATH.test(path)) return 'none';
  return /callback|\bcb\b|oauth|oidc/i.test(path) ? 'oauth' : 'link';
}

function markLinkToken(segment: Value, before: readonly Value[]): void {
  const words = before
    .filter(({ role, text }) => role === 'segment' && text.length < 40)
    .map(({ text }) => text.toLowerCase());
  const isHook = words.some((word) => /^(?:web)?hooks?$/.test(word));
  const isLink = words.some(
    (word, index) => LINK_WORD.test(word) && (index === words.length - 1 || !WEAK_LINK_WORD.test(word)),
  );
  if ((isHook || isLink) && !segment.address && !STATIC_FILE.test(segment.text) && looksRandom(segment.text, 12))
    segment.secret = isHook ? 'webhook' : 'link-token';
}

/** Git hosts, Sentry and many APIs take the key as the user name, with no password or a dummy. */
function markTokenAsUser(username: Value, next: Value | undefined): void {
  const hasPassword = next?.role === 'password' && !/^(?:|x|X|x-oauth-basic|api_token|\*{3})$/.test(next.text);
  if (!hasPassword && !/\.[a-z]{2,}(?:\/|$)/.test(username.text) && looksRandom(username.text, 20))
    username.secret = 'api-key';
}

function markWebhook({ text, children }: Value, { url, cut }: Address): void {
  const host = url?.host;
  if (!host || !/hook|discord|office|ifttt|ping|^open\.|^events\.|^api\.|infura|alchemy|^calendar\./.test(host)) return;
  const address = host + sliceSpan(text, cut.path);
  const span = WEBHOOK_PATHS.map((pattern) => pattern.exec(address)?.indices?.[1]).find(Boolean);
  if (!span) return;
  const secret = shiftSpan(span, cut.path[0] - host.length);
  for (const value of children) if (value.span && overlaps(value.span, secret)) value.secret = 'webhook';
}
