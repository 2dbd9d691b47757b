export type { SecretKind } from './data/secret-names.ts';
export type { Verdict } from './engine/compare/compare-links.ts';
export { LIMITS } from './engine/limits.ts';
export { extractUrls } from './engine/paste/extract-urls.ts';
export type { FindingCode, Severity } from './engine/rules/finding.ts';
export { readQuery, type Server } from './engine/servers/read-query.ts';
export type { Reading } from './engine/servers/reading.ts';
export { type Cleaned, type CleanOptions, clean, cleanWithDetails } from './engine/transform/clean.ts';
export { type DecodeOptions, decode, decodeLayers } from './engine/transform/decode.ts';
export { defang } from './engine/transform/defang.ts';
export { type Changes, EditError, edit } from './engine/transform/edit.ts';
export { editValue } from './engine/transform/edit-value.ts';
export { type Encoding, encode } from './engine/transform/encode.ts';
export { jsonToQuery } from './engine/transform/json-to-query.ts';
export { queryToJson } from './engine/transform/query-to-json.ts';
export { type RedactOptions, redact } from './engine/transform/redact.ts';
export { unwrap } from './engine/unwrap/unwrap.ts';
export type { Locale } from './messages/catalogue.ts';
export { type CompareOptions, type Comparison, compare, type ReportDifference } from './report/compare.ts';
export { inspect } from './report/inspect.ts';
export { ticket } from './report/ticket.ts';
export type {
  Hop,
  InspectOptions,
  Report,
  ReportChange,
  ReportError,
  ReportFinding,
  ReportValue,
} from './report/types.ts';
