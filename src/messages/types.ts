import type { FindingArguments, FindingCode } from '../engine/rules/finding.ts';

/** A finding in words: one line that names the values, one on why it matters, and the label of its fix. */
type FindingText = [headline: string, why: string, fix?: string];

export type FindingWords = { [Code in FindingCode]: (args: FindingArguments[Code]) => FindingText };

/** A short name, and a sentence that explains it. */
export type Explained = [name: string, why: string];
