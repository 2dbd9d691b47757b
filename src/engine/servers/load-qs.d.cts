import type { JsonObject } from './reading.ts';

export function loadQsParse(): (query: string, options: { allowPrototypes: boolean; arrayLimit: number }) => JsonObject;
