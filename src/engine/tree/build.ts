import { decodeOneLayer } from '../decode/decoders.ts';
import { covers, sliceSpan } from '../text/span.ts';
import type { Target } from '../unwrap/forward.ts';
import { Budget, LimitReached, type TreeLimit } from './budget.ts';
import { type Decoded, type Part, Value } from './value.ts';

export interface Tree {
  root: Value;
  /** Every value, each after its parent. */
  values: Value[];
  /** The first value at which each limit was reached. */
  limits: [TreeLimit, Value][];
}

const PLAIN_KEY = /^[\w.[\]$ -]{0,19}$|^[a-z_.[\]-]*$/;

/** Decodes a text as deep as it goes, breadth first, so that a limit costs the deepest values and not the last. */
export function buildTree(root: Part, readRoot?: (value: Value, budget: Budget) => Decoded | null): Tree {
  const budget = new Budget();
  const first = new Value(root, null);
  const tree: Tree = { root: first, values: [first], limits: [] };
  const wrappers: Value[] = [];

  function add(part: Part, parent: Value): Value {
    const value = new Value(part, parent);
    value.id = tree.values.push(value) - 1;
    parent.children.push(value);
    if (part.key && part.keySpan && !PLAIN_KEY.test(part.key)) {
      const codec = parent.format === 'json' ? 'json' : part.codec;
      value.keyValue = add({ role: 'key', text: part.key, span: part.keySpan, codec }, parent);
    }
    return value;
  }

  function expand(value: Value): void {
    try {
      value.decoded ??= value === first && readRoot ? readRoot(value, budget) : decodeOneLayer(value, budget);
      if (!value.decoded) return;
      const { parts, address } = value.decoded;
      if (parts.length > 0) budget.requireDepth(value.depth + 1);
      budget.require('values', parts.length);
      let size = 0;
      for (const part of parts) size += part.decoded ? 0 : part.text.length;
      budget.spend('decoded', size);
      budget.spend('values', parts.length);
      value.address = address ?? null;
      for (const part of parts) add(part, value);
      if (address?.forward) wrappers.push(value);
    } catch (error) {
      if (!(error instanceof LimitReached)) throw error;
      value.decoded = null;
      value.unread = true;
      if (!tree.limits.some(([limit]) => limit === error.limit)) tree.limits.push([error.limit, value]);
    }
  }

  /** Most targets turn up by ordinary decoding. The others are in the wrapper's own encoding, and are added. */
  function valueOfTarget(wrapper: Value, { url, span }: Target): Value {
    const carrier = wrapper.children.find((child) => child.span && covers(child.span, span));
    const found = carrier && descendantsOf(carrier).find((value) => value.text === url && value.address);
    if (found) return found;
    if (carrier) return add({ role: 'target', text: url, span: [0, carrier.text.length], codec: 'rewritten' }, carrier);
    return add(
      { role: 'target', text: url, span, codec: sliceSpan(wrapper.text, span) === url ? 'raw' : 'rewritten' },
      wrapper,
    );
  }

  for (let next = 0; next < tree.values.length; ) {
    while (next < tree.values.length) expand(tree.values[next++] as Value);
    for (const wrapper of wrappers.splice(0)) {
      const { address } = wrapper;
      if (address?.forward) address.targets = address.forward.targets.map((target) => valueOfTarget(wrapper, target));
    }
  }
  return tree;
}

/** The value and all below it, breadth first. */
export function descendantsOf(value: Value): Value[] {
  const values = [value];
  for (const { children } of values) for (const child of children) values.push(child);
  return values;
}
