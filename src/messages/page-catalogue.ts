import type { Locale } from './catalogue.ts';
import { guide } from './en/guide.ts';
import { page } from './en/page.ts';

const en = { ...page, guide };

/** Apart from the report's catalogue, so that the command and the library do not carry it. */
export type PageCatalogue = typeof en;

export const PAGE_WORDS: Record<Locale, PageCatalogue> = { en, vi: en, nl: en };

export const LANGUAGE_NAMES: Record<Locale, string> = { en: 'English', vi: 'Tiếng Việt', nl: 'Nederlands' };
