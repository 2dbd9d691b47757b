import { decodePercent, indexOfStrayByte } from '../text/percent.ts';
import { fieldsOf, firstValues } from './fields.ts';
import { accept, type Reading } from './reading.ts';

/** One escape, with as many continuation bytes as it asks for. */
const SEQUENCE =
  /%[cd][\da-f]%[89ab][\da-f]|%e[\da-f](?:%[89ab][\da-f]){2}|%f[\da-f](?:%[89ab][\da-f]){3}|%[\da-f]{2}/gi;

/** `request.args[key]`, the first value: `Request.args` in werkzeug/sansio/request.py. */
export const readAsFlask = (query: string): Reading => accept(firstValues(fieldsOf(query), decodeOrRequote));

/** Werkzeug escapes again the bytes that are not UTF-8. */
const decodeOrRequote = (raw: string): string =>
  raw
    .toWellFormed()
    .replaceAll('+', ' ')
    .replace(SEQUENCE, (escapes) => (indexOfStrayByte(escapes) < 0 ? decodePercent(escapes) : escapes.toUpperCase()));
