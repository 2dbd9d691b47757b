import { Link } from '../../parse/link.ts';
import { findUrls } from '../../paste/find-urls.ts';
import { startsAsUrl } from '../../paste/shape.ts';
import { REPLACEMENT } from './bytes.ts';
import type { BatchOptions, BatchSink } from './types.ts';

/** `docs/a` and `index.html` are references, though nothing in them says so. */
const PATH = /^[\w%~-]+(?:\/\S*|\.[a-z]\w{1,4}(?:[?#]\S*)?)$/i;

export const isComment = (text: string): boolean => /^(?:#+|\/\/)(?:\s|$)/.test(text);

/** Whether a trimmed line is one URL, reference or query, rather than words. */
export const standsAlone = (text: string): boolean => startsAsUrl(text) || PATH.test(text);

export function give(url: string, line: number, sink: BatchSink): void {
  if (url.includes(REPLACEMENT)) sink.problem({ code: 'bad-bytes', line });
  else sink.url(url, line);
}

/** Takes every URL out of a line of prose, HTML, Markdown or JSON. */
export function readText(text: string, line: number, sink: BatchSink): void {
  for (const url of findUrls(text)) {
    const [, end] = url.source([0, url.text.length]);
    give(text[end] === REPLACEMENT ? REPLACEMENT : url.text, line, sink);
  }
}

/** Reads a line of a list, or a cell of a table. */
export function readItem(item: string, line: number, { base }: BatchOptions, sink: BatchSink): void {
  const text = item.trim();
  const isOneWord = !text.includes(' ') && !text.includes('\t') && !text.includes('\n');
  if (isOneWord && (text[0] === '/' || text.startsWith('https:') || text.startsWith('http:'))) give(text, line, sink);
  else if (text === '' || isComment(text)) return;
  else if (!isOneWord && findUrls(text).length > 1) readText(text, line, sink);
  else if ((isOneWord && base) || standsAlone(text) || new Link(text).repairs.length > 0) give(text, line, sink);
  else sink.problem({ code: 'no-url', line });
}
