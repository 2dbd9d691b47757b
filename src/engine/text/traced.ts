import { applySplices, type Span, type Splice, shiftSpan, sliceSpan } from './span.ts';

/** A text that was made from another, and that can tell where each of its parts came from. */
export interface Traced {
  readonly text: string;
  /** The span of the first text that became `span`. Part of a replacement stands for all that it replaced. */
  source(span: Span): Span;
}

const sameSpan = (span: Span): Span => span;

export const trace = (text: string): Traced => ({ text, source: sameSpan });

export const sliceTraced = (from: Traced, span: Span): Traced => ({
  text: sliceSpan(from.text, span),
  source: (inner) => from.source(shiftSpan(inner, span[0])),
});

/** Applies sorted splices that do not overlap. With none, `from` itself comes back. */
export function spliceTraced(from: Traced, splices: readonly Splice[]): Traced {
  if (splices.length === 0) return from;
  const moves = movesOf(splices);
  return { text: applySplices(from.text, splices), source: (span) => from.source(moveSpan(moves, span)) };
}

/** `String.replace` for a global pattern, traced. Where nothing changes, `from` itself comes back. */
export function replaceTraced(from: Traced, pattern: RegExp, replace: (match: RegExpExecArray) => string): Traced {
  const splices: Splice[] = [];
  for (const match of from.text.matchAll(pattern)) {
    const text = replace(match);
    if (text !== match[0]) splices.push({ span: [match.index, match.index + match[0].length], text });
  }
  return spliceTraced(from, splices);
}

/** Where a span of the text before the splices lies after them. */
export function spanAfterSplices(splices: readonly Splice[]): (span: Span) => Span {
  const moves = movesOf(splices).map(({ from, to }) => ({ from: to, to: from }));
  return (span) => moveSpan(moves, span);
}

interface Move {
  from: Span;
  to: Span;
}

function movesOf(splices: readonly Splice[]): Move[] {
  let growth = 0;
  return splices.map(({ span, text }) => {
    const start = span[0] + growth;
    growth += text.length - (span[1] - span[0]);
    return { from: [start, start + text.length], to: span };
  });
}

function moveSpan(moves: readonly Move[], [start, end]: Span): Span {
  const first = lastMoveBefore(moves, start + 1);
  const last = lastMoveBefore(moves, end);
  const newStart = !first ? start : start < first.from[1] ? first.to[0] : first.to[1] + start - first.from[1];
  if (start === end) return [newStart, newStart];
  return [newStart, !last ? end : last.to[1] + Math.max(0, end - last.from[1])];
}

function lastMoveBefore(moves: readonly Move[], offset: number): Move | undefined {
  let [low, high] = [0, moves.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((moves[middle] as Move).from[0] < offset) low = middle + 1;
    else high = middle;
  }
  return moves[low - 1];
}
