import { INVISIBLE } from '../detect/invisible.ts';
import { lookalikeOf } from '../detect/lookalike.ts';
import { cut } from '../parse/cut.ts';
import { hostToUnicode, siteOf } from '../parse/host.ts';
import type { Url } from '../parse/url.ts';
import { decodePercent, indexOfStrayByte } from '../text/percent.ts';

/** The URL as an address bar shows it. It still means the same: only letters beyond ASCII are decoded. */
export function readable({ href, host, origin }: Url): string {
  const span = cut(href).host ?? [0, 0];
  const showsUnicode = host !== null && origin !== null && !lookalikeOf(host, siteOf(host));
  const rest = href.slice(span[1]).replace(/(?:%[89a-f][\da-f])+/gi, (run) => {
    const text = decodePercent(run);
    return indexOfStrayByte(run) < 0 && text.search(INVISIBLE) < 0 ? text : run;
  });
  return (showsUnicode ? href.slice(0, span[0]) + hostToUnicode(host) : href.slice(0, span[1])) + rest;
}
