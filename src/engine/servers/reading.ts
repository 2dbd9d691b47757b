export type Json = string | null | Json[] | JsonObject;

export interface JsonObject {
  [key: string]: Json;
}

export type Refusal = 'bad-escape' | 'bad-utf8' | 'type-conflict' | 'too-deep' | 'too-many' | 'too-long';

/** What a server hands to the application, or why it refuses the request. */
export type Reading = { ok: true; value: JsonObject } | { ok: false; reason: Refusal };

/** A later entry replaces an earlier one with its key, and `__proto__` is a key like any other. */
export const accept = (entries: Iterable<readonly [string, Json]>): Reading => ({
  ok: true,
  value: Object.fromEntries(entries),
});

export const refuse = (reason: Refusal): Reading => ({ ok: false, reason });
