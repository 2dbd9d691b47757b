import type { Splice } from '../text/span.ts';
import { replaceTraced, sliceTraced, spliceTraced, type Traced } from '../text/traced.ts';

/** The words of a command line without their quoting. `escaper` is `\` in POSIX shells and a backtick in PowerShell. */
export function* shellWords(line: Traced, escaper: string): Generator<Traced> {
  // Windows' cmd takes its carets away before the program reads the quotes.
  const from = /\^["\r\n]/.test(line.text) ? replaceTraced(line, /\^(?:\r?\n|(.))/g, ([, kept = '']) => kept) : line;
  const { text } = from;
  for (let at = 0; at < text.length; ) {
    const isLineJoin = text[at] === escaper && /\s/.test(text.charAt(at + 1));
    if (isLineJoin || /[\s;]/.test(text.charAt(at))) {
      at++;
      continue;
    }
    const [end, quoting] = readWord(text, at, escaper);
    yield spliceTraced(sliceTraced(from, [at, end]), quoting);
    at = end;
  }
}

/** A bare `&` is read as part of the word: whoever forgot the quotes still meant the whole URL. */
function readWord(text: string, start: number, escaper: string): [end: number, quoting: Splice[]] {
  const quoting: Splice[] = [];
  let quote = '';
  let at = start;
  const drop = (length: number): void => {
    const last = quoting.at(-1);
    if (last?.span[1] === at - start) last.span = [last.span[0], at - start + length];
    else quoting.push({ span: [at - start, at - start + length], text: '' });
    at += length;
  };
  while (at < text.length) {
    const [character, next] = [text.charAt(at), text.charAt(at + 1)];
    if (!quote && (/\s/.test(character) || (character === ';' && !/\S/.test(next)))) break;
    if (character === escaper && quote !== "'" && next !== '') {
      if (next === '\n' || next === '\r') drop(text.startsWith('\r\n', at + 1) ? 3 : 2);
      else if (!quote || /["'$`\\]/.test(next)) {
        drop(1);
        at++;
      } else at++;
    } else if (quote && character === quote.at(-1)) {
      quote = '';
      drop(1);
    } else if (!quote && (character === '"' || character === "'" || (character === '$' && next === "'"))) {
      quote = character === '$' ? "$'" : character;
      drop(quote.length);
    } else at++;
  }
  return [at, quoting];
}
