import { loadQsParse } from './load-qs.cjs';
import type { Reading } from './reading.ts';

/** `req.query`: qs, with the options of `parseExtendedQueryString` in Express's lib/utils.js. */
export const readAsExpress4 = (query: string): Reading => ({
  ok: true,
  value: loadQsParse()(query, { allowPrototypes: true, arrayLimit: 1000 }),
});
