import { decodeField } from './byte-strings.ts';
import { fieldsOf, firstValues } from './fields.ts';
import { accept, type Reading } from './reading.ts';

/** `url.searchParams.get(key)`: https://url.spec.whatwg.org/#urlencoded-parsing. Node's own garbles `café%20100%`. */
export const readAsWhatwg = (query: string): Reading => accept(firstValues(fieldsOf(query), decodeField));
