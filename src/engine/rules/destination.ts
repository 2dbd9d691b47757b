import { addressRangeOf } from '../detect/address.ts';
import { shownText, shownUrl } from '../secrets/shown.ts';
import type { Value } from '../tree/value.ts';
import type { Raise } from './finding.ts';

/** The URL itself, and then each one that it says it forwards to. It stops where a wrapper names two. */
export function hopsOf(root: Value): Value[] {
  const hops = [root];
  for (const { address } of hops) {
    if (address?.targets.length === 1) hops.push(...address.targets);
  }
  return hops;
}

/** Whether a URL is opened, by a click or by a wrapper, and not merely carried. */
export function isHop(value: Value): boolean {
  return value.parent === null || (value.owner?.address?.targets.includes(value) ?? false);
}

export function checkDestination(root: Value, raise: Raise): void {
  const hops = hopsOf(root);
  for (const value of hops) {
    const { address } = value;
    const url = shownUrl(value);
    if (!address || !url?.host) continue;
    const { forward, targets, cut } = address;
    const { host } = url;
    const span = cut.host ?? undefined;
    if (url.scheme === 'http' && cut.scheme && !addressRangeOf(host) && (value === root || value === hops.at(-1)))
      raise({ code: 'plain-http', severity: 'info', args: { host }, value, span: cut.scheme });
    if (!forward) continue;
    const { name, hint, kind, verified } = forward;
    if (targets.length === 0)
      raise({ code: 'hidden-destination', severity: 'warning', args: { name, hint }, value, span });
    else if (targets.length > 1)
      raise({
        code: 'ambiguous-destination',
        severity: 'danger',
        args: { name, targets: targets.map((target) => shownText(target)) },
        value,
      });
    else if (!verified) raise({ code: 'unverified-wrapper', severity: 'warning', args: { name, host }, value, span });
    else if (kind === 'copy') raise({ code: 'copy-of-page', severity: 'info', args: { name }, value, span });
  }
}
