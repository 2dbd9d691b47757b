import { hostToUnicode, withoutTrailingDot } from '../parse/host.ts';
import { brandSpeltBy } from './ascii-tricks.ts';
import { type Brand, brands } from './brands.ts';
import { describeOddity, oddityOf } from './scripts.ts';
import { glyphsOf, skeletonOf } from './skeleton.ts';

export interface Lookalike {
  reason: 'mixed-scripts' | 'whole-script' | 'ascii' | 'accent';
  /** The odd character, or a run such as `rn`. */
  character: string;
  looksLike: string;
  /** The brand's site, or else the name that the host reads as. */
  imitates: string;
  brand: boolean;
}

/** Shorter names are hit by chance, so they count only where the whole site is copied: `1ng.nl`, not `dh1.example`. */
const SHORTEST_NAME = { trick: 4, weakTrick: 6, unicode: 5 };

/** How a parsed (ASCII) host is made to look like another one. */
export function lookalikeOf(host: string, site: string | null): Lookalike | null {
  // An owner may call its own subdomains what it likes.
  if (site === null || brands().bySite.has(site)) return null;
  const suffix = site.slice(site.indexOf('.'));
  const name = withoutTrailingDot(host);
  const end = name.length - suffix.length;
  for (let start = 0; start < end; ) {
    const dot = name.indexOf('.', start);
    if (dot < 0) break;
    const label = name.slice(start, dot);
    const ending = dot === end ? suffix : null;
    const found = label.startsWith('xn--') ? inUnicodeLabel(label, ending, name) : inAsciiLabel(label, ending);
    if (found) return found;
    start = dot + 1;
  }
  return null;
}

/** The brand's site that has this very suffix. */
const copiedSite = (brand: Brand, suffix: string | null): string | undefined =>
  suffix === null ? undefined : brands().bySite.get(brand.name + suffix)?.site;

/** `suffix` is what follows the label where it is the site's own, and `null` for a subdomain. */
function inAsciiLabel(label: string, suffix: string | null): Lookalike | null {
  const whole = inAsciiWord(label, suffix);
  if (whole || !label.includes('-')) return whole;
  for (const word of label.split('-')) {
    const found = inAsciiWord(word, null);
    if (found) return found;
  }
  return null;
}

function inAsciiWord(word: string, suffix: string | null): Lookalike | null {
  const spelt = brandSpeltBy(word);
  const trick = spelt?.tricks.find(({ weak }) => !weak) ?? spelt?.tricks[0];
  if (!spelt || !trick) return null;
  const { brand } = spelt;
  const copied = copiedSite(brand, suffix);
  if (!copied && brand.name.length < (trick.weak ? SHORTEST_NAME.weakTrick : SHORTEST_NAME.trick)) return null;
  return {
    reason: 'ascii',
    character: trick.typed,
    looksLike: trick.meant,
    imitates: copied ?? brand.site,
    brand: true,
  };
}

function inUnicodeLabel(punycode: string, suffix: string | null, host: string): Lookalike | null {
  const label = hostToUnicode(punycode);
  if (label === punycode) return null;
  const words = label.includes('-') ? label.split('-') : [];
  let found = brandInUnicode(label, label, suffix);
  for (const word of words) found ??= brandInUnicode(word, label, null) ?? inAsciiWord(word, null);
  if (found) return found;
  const topLevel = hostToUnicode(host.slice(host.lastIndexOf('.') + 1));
  for (const word of label.split('-')) {
    const oddity = oddityOf(glyphsOf(word), label, topLevel);
    if (!oddity) continue;
    const { reading, ...odd } = oddity;
    return { ...odd, imitates: hostToUnicode(host).replaceAll(word, () => reading), brand: false };
  }
  return null;
}

function brandInUnicode(word: string, label: string, suffix: string | null): Lookalike | null {
  const glyphs = glyphsOf(word);
  const brand = brandSpeltBy(skeletonOf(glyphs))?.brand;
  const oddity = brand && describeOddity(glyphs, label);
  if (!brand || !oddity) return null;
  const copied = copiedSite(brand, suffix);
  if (!copied && brand.name.length < SHORTEST_NAME.unicode) return null;
  const { reason, character, looksLike } = oddity;
  return { reason, character, looksLike, imitates: copied ?? brand.site, brand: true };
}
