import { decodeField } from './byte-strings.ts';
import { type Field, fieldsOf, firstValues, hasBadEscape } from './fields.ts';
import { accept, type Reading } from './reading.ts';

/** `r.URL.Query().Get(key)`. `parseQuery` in net/url skips a faulty pair, and `Query` drops the error. */
export const readAsGo = (query: string): Reading => accept(firstValues(fieldsOf(query).filter(isSound), decodeField));

const isSound = (field: Field): boolean => !field.some((raw) => raw && (raw.includes(';') || hasBadEscape(raw)));
