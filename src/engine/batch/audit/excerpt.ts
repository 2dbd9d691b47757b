import { detach } from '../../text/detach.ts';

/** Enough to recognise a URL by. */
const LONGEST = 500;

/** As much of a text as an audit keeps. */
export const excerpt = (text: string): string =>
  detach(text.length > LONGEST ? `${text.slice(0, LONGEST).toWellFormed()}…` : text);
