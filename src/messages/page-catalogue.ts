import type { Locale } from './catalogue.ts';
import { guide } from './en/guide.ts';
import { page } from './en/page.ts';
import { guide as nlGuide } from './nl/guide.ts';
import { page as nlPage } from './nl/page.ts';
import { guide as viGuide } from './vi/guide.ts';
import { page as viPage } from './vi/page.ts';

const en = { ...page, guide };

/** Apart from the report's catalogue, so that the command and the library do not carry it. */
export type PageCatalogue = typeof en;

export const PAGE_WORDS: Record<Locale, PageCatalogue> = {
  en,
  vi: { ...viPage, guide: viGuide },
  nl: { ...nlPage, guide: nlGuide },
};

export const LANGUAGE_NAMES: Record<Locale, string> = { en: 'English', vi: 'Tiếng Việt', nl: 'Nederlands' };
