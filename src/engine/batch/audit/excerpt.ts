/** Enough to recognise a URL by. */
const LONGEST = 500;

/** A copy of a text. V8 keeps a slice as a pointer, which would hold a whole chunk of the input in memory. */
export const detach = (text: string): string => ` ${text}`.slice(1);

/** As much of a text as an audit keeps. */
export const excerpt = (text: string): string =>
  detach(text.length > LONGEST ? `${text.slice(0, LONGEST).toWellFormed()}…` : text);
