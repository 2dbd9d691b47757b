import { readQuery, SERVERS, type Server } from './read-query.ts';
import type { Json, JsonObject, Reading } from './reading.ts';

export interface ReadingGroup {
  servers: Server[];
  reading: Reading;
}

export interface GroupedReadings {
  /** In the order of `SERVERS`. */
  groups: ReadingGroup[];
  /** The top-level keys that the servers which accept the query do not all read alike. */
  disputedKeys: string[];
}

/** Reads a query as every server does, and merges those that agree. The order of keys is no disagreement. */
export function groupReadings(query: string): GroupedReadings {
  const groups: ReadingGroup[] = [];
  for (const { id } of SERVERS) {
    const reading = readQuery(query, id);
    const group = groups.find((other) => agree(other.reading, reading));
    if (group) group.servers.push(id);
    else groups.push({ servers: [id], reading });
  }
  const values = groups.flatMap(({ reading }) => (reading.ok ? [reading.value] : []));
  const keys = new Set(values.flatMap((value) => Object.keys(value)));
  const isDisputed = (key: string): boolean => values.some((value) => !agreeOn(key, value, values[0] as JsonObject));
  return { groups, disputedKeys: [...keys].filter(isDisputed) };
}

const agree = (a: Reading, b: Reading): boolean =>
  a.ok ? b.ok && isSameJson(a.value, b.value) : !b.ok && a.reason === b.reason;

const agreeOn = (key: string, a: JsonObject, b: JsonObject): boolean =>
  Object.hasOwn(a, key) && Object.hasOwn(b, key) && isSameJson(a[key] as Json, b[key] as Json);

/** The recursion ends at the servers' own limits on nesting. */
function isSameJson(a: Json, b: Json): boolean {
  if (a === null || b === null || typeof a === 'string' || typeof b === 'string') return a === b;
  if (Array.isArray(a) !== Array.isArray(b)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => agreeOn(key, a as JsonObject, b as JsonObject));
}
