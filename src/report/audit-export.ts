import Papa from 'papaparse';
import type { AuditRow } from '../engine/batch/audit/audit.ts';

const COLUMNS = ['line', 'url', 'host', 'site', 'destination', 'severity', 'findings', 'error'] as const;

export const AUDIT_CSV_HEADER = `${COLUMNS.join(',')}\n`;

/** Whole lines of CSV. A cell that a spreadsheet would run gets a `'`; Papa's own pattern misses one that spans lines. */
export const csvLines = (rows: (string | number | null)[][]): string =>
  rows.length === 0 ? '' : `${Papa.unparse(rows, { escapeFormulae: /^[=+\-@\t\r]/, newline: '\n' })}\n`;

/** Rows to follow `AUDIT_CSV_HEADER`. */
export const auditCsv = (rows: readonly AuditRow[]): string =>
  csvLines(rows.map((row) => COLUMNS.map((name) => (name === 'findings' ? row.findings.join(' ') : row[name]))));

export const auditJsonLines = (rows: readonly AuditRow[]): string =>
  rows.map((row) => `${JSON.stringify(row)}\n`).join('');
