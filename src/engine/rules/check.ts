import { LIMITS } from '../limits.ts';
import type { Secret } from '../secrets/mark.ts';
import type { Tree } from '../tree/build.ts';
import { checkAttacks, checkClimb } from './attacks.ts';
import { checkCampaign } from './campaign.ts';
import { checkDeception, checkInvisible } from './deception.ts';
import { checkDestination } from './destination.ts';
import { checkEscapes, checkPasswordEscapes } from './encoding.ts';
import { type Finding, type FindingCode, type Raise, SEVERITIES } from './finding.ts';
import { checkOauth } from './oauth.ts';
import { checkPersonalData, checkSecrets } from './privacy.ts';
import { checkQuery, hasStrayMark } from './query.ts';
import { checkTypos } from './typos.ts';
import { checkValidity } from './validity.ts';

/** Runs every rule on every value of a masked tree, so that a nested URL gets the same checks as the outer one. */
export function checkTree(tree: Tree, secrets: readonly Secret[], now: number): Finding[] {
  const findings: Finding[] = [];
  const raise = collectInto(findings, tree);
  for (const value of tree.values) {
    if (value.isInert || value.sealed || value.role === 'time') continue;
    const { address, format, children } = value;
    if (address || value === tree.root) checkTypos(value, raise);
    if (address) {
      checkDeception(value, address, raise);
      checkPasswordEscapes(value, address, raise);
      checkClimb(value, address, raise);
    }
    if (
      (address || format === 'query') &&
      children.some(({ role }) => role === 'param' || role === 'flag') &&
      !hasStrayMark(value)
    ) {
      checkQuery(value, raise);
      checkOauth(value, raise);
      checkCampaign(value, raise);
    }
    if (format) checkValidity(value, now, raise);
    checkInvisible(value, raise);
    checkEscapes(value, raise);
    checkAttacks(value, raise);
    checkPersonalData(value, raise);
  }
  checkDestination(tree.root, raise);
  checkSecrets(secrets, raise);
  for (const [limit, value] of tree.limits)
    raise({ code: 'limit-reached', severity: 'warning', args: { limit, most: LIMITS[limit] }, value });
  if (findings.length < 2) return findings;
  return findings.sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
}

/** Drops a finding that says what another already does, and stops a code from flooding the report. */
function collectInto(findings: Finding[], { root }: Tree): Raise {
  let counts: Map<FindingCode, number> | undefined;
  const raise: Raise = (finding) => {
    counts ??= new Map();
    const count = counts.get(finding.code) ?? 0;
    if (count > LIMITS.findingsPerCode || (count > 0 && findings.some((other) => saysTheSame(other, finding)))) return;
    counts.set(finding.code, count + 1);
    if (count < LIMITS.findingsPerCode) findings.push(finding);
    else
      raise({ code: 'limit-reached', severity: 'info', args: { limit: 'findingsPerCode', most: count }, value: root });
  };
  return raise;
}

const saysTheSame = (a: Finding, b: Finding): boolean =>
  a.code === b.code &&
  (('quote' in a.args && a.value === b.value.parent) || JSON.stringify(a.args) === JSON.stringify(b.args));
