import { fixedText, treeOf } from '../engine/examine.ts';
import { type Kind, Link } from '../engine/parse/link.ts';
import { type Finding, type FindingCode, LONGEST_FIXABLE } from '../engine/rules/finding.ts';
import { type MaskOptions, protect } from '../engine/secrets/protect.ts';
import { shownText } from '../engine/secrets/shown.ts';
import { spanInRoot } from '../engine/tree/locate.ts';
import type { Catalogue } from '../messages/catalogue.ts';
import type { ReportFinding } from './types.ts';
import type { Wording } from './values.ts';
import { withVisibleMarks } from './visible.ts';

/** A finding in words, each on one line: a line break or direction mark in a quoted value is drawn as a mark. */
export const wordFinding = <Code extends FindingCode>(
  { code, args }: Finding<Code>,
  words: Catalogue,
): ReturnType<Catalogue['findings'][Code]> =>
  words.findings[code](args).map((text) => text && withVisibleMarks(text)) as ReturnType<Catalogue['findings'][Code]>;

export function reportFinding(
  finding: Finding,
  link: Link,
  { words, toInput }: Wording,
  options: MaskOptions,
): ReportFinding {
  const { code, severity, value, span } = finding;
  const [headline, why, label] = wordFinding(finding, words);
  const fixed = label && link.text.length <= LONGEST_FIXABLE ? fixedText(finding) : null;
  const fix = label && fixed !== null ? { label, url: maskUrl(fixed, options, link.kind) } : null;
  return { code, severity, message: `${headline} ${why}`, headline, why, span: toInput(spanInRoot(value, span)), fix };
}

/** A URL that we made from the user's, as a report may show it. */
export function maskUrl(text: string, options: MaskOptions, kind: Kind = 'url'): string {
  if (options.reveal) return text;
  const link = new Link(text, { strict: true });
  if (!link.ok) link.kind = kind;
  const tree = treeOf(link);
  protect(tree, options);
  return shownText(tree.root);
}
