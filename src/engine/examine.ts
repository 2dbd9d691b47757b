import { decodeOneLayer } from './decode/decoders.ts';
import { readQueryString } from './decode/query.ts';
import { readAddress } from './decode/url/address.ts';
import type { Link } from './parse/link.ts';
import { checkTree } from './rules/check.ts';
import type { Finding } from './rules/finding.ts';
import type { Secret } from './secrets/mark.ts';
import { type MaskOptions, protect } from './secrets/protect.ts';
import type { Budget } from './tree/budget.ts';
import { buildTree, type Tree } from './tree/build.ts';
import { isEditable, rewrite } from './tree/rewrite.ts';
import type { Decoded, Value } from './tree/value.ts';

export interface Examined {
  tree: Tree;
  secrets: Secret[];
  findings: Finding[];
}

/** Decodes a link as deep as it goes. */
export function treeOf({ text, url, kind }: Link): Tree {
  function readRoot(root: Value, budget: Budget): Decoded | null {
    if (kind === 'query') return readQueryString(root, budget, 'query');
    // What is neither a URL nor a path may be a bare token, JSON or prose.
    const isReference = kind === 'url' || /^[./?#]/.test(text);
    return (isReference ? null : decodeOneLayer(root, budget)) ?? readAddress(root, url, budget);
  }
  return buildTree({ role: 'root', text, span: null, codec: 'raw' }, readRoot);
}

/** The stages after parsing: decode, mark secrets, mask, and check. `now` is in milliseconds. */
export function examine(link: Link, options: MaskOptions, now: number): Examined {
  const tree = treeOf(link);
  const secrets = protect(tree, options);
  return { tree, secrets, findings: checkTree(tree, secrets, now) };
}

/** The link's text with a finding's fix applied, or `null` if it has none that can be. */
export function fixedText({ fix, fixIn, value }: Finding): string | null {
  const target = fixIn ?? value;
  return fix && isEditable(target) ? rewrite(target, fix) : null;
}
