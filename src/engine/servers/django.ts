import { decodeField } from './byte-strings.ts';
import { fieldsOf, hasMoreFields } from './fields.ts';
import { accept, type Reading, refuse } from './reading.ts';

const DATA_UPLOAD_MAX_NUMBER_FIELDS = 1000;

/** `request.GET[key]`, the last value: `QueryDict` in django/http/request.py. */
export function readAsDjango(query: string): Reading {
  if (hasMoreFields(query, DATA_UPLOAD_MAX_NUMBER_FIELDS)) return refuse('too-many');
  return accept(fieldsOf(query).map(([key, value]) => [decodeField(key), decodeField(value ?? '')]));
}
