import Papa from 'papaparse';
import type { AuditRow } from '../engine/batch/audit/audit.ts';

const COLUMNS = ['line', 'url', 'host', 'site', 'destination', 'severity', 'findings', 'error'] as const;

export const AUDIT_CSV_HEADER = `${COLUMNS.join(',')}\n`;

/** Papa's own pattern misses a formula that has a line end in it. */
const FORMULA = /^[=+\-@\t\r]/;

/** Rows to follow `AUDIT_CSV_HEADER`. A cell that a spreadsheet would run gets a `'` in front. */
export function auditCsv(rows: readonly AuditRow[]): string {
  if (rows.length === 0) return '';
  const cells = rows.map((row) => COLUMNS.map((name) => (name === 'findings' ? row.findings.join(' ') : row[name])));
  return `${Papa.unparse(cells, { escapeFormulae: FORMULA, newline: '\n' })}\n`;
}

export const auditJsonLines = (rows: readonly AuditRow[]): string =>
  rows.map((row) => `${JSON.stringify(row)}\n`).join('');
