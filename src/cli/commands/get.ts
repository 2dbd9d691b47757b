import Papa from 'papaparse';
import { type Parts, partsOf } from '../../engine/parse/fields.ts';
import type { Call } from '../call.ts';
import { linkAt } from '../input/link.ts';
import { readUrls } from '../input/urls.ts';
import { toJson, write, writeData } from '../output.ts';
import { type Cell, type Column, cellText, parseSelection } from '../selection.ts';
import { Tally } from '../tally.ts';

interface RowFormat {
  header?: string;
  row(parts: Parts): string;
  withCount(row: string, count: number): string;
}

export async function runGet({ args: [selection = '', ...args], ...rest }: Call): Promise<void> {
  const call = { ...rest, args };
  const { json, csv, unique, count } = call.options;
  const columns = parseSelection(selection);
  const { header, row, withCount } = (json ? jsonRows : csv ? csvRows : textRows)(columns);
  const tally = unique || count ? new Tally() : null;
  if (header) write(`${count ? 'count,' : ''}${header}\n`);
  await readUrls<[string, number][]>(call, {
    add(text, line) {
      const link = linkAt(call, text, line);
      if (!link) return;
      const cells = row(partsOf(link));
      if (!tally || (tally.add(cells) && !count)) writeData(`${cells}\n`);
    },
    needsOrder: unique && !count,
    snapshot: () => tally?.entries() ?? [],
    merge(entries) {
      for (const [cells, times] of entries) tally?.add(cells, times);
    },
  });
  if (!count || !tally) return;
  const byCount = tally.entries().sort(([a, timesA], [b, timesB]) => timesB - timesA || (a < b ? -1 : 1));
  for (const [cells, times] of byCount) writeData(`${withCount(cells, times)}\n`);
}

function textRows([first, ...others]: Column[]): RowFormat {
  return {
    row(parts) {
      let row = cellText(first as Column, parts);
      for (const column of others) row += `\t${cellText(column, parts)}`;
      return row;
    },
    withCount: (row, count) => `${count}\t${row}`,
  };
}

const NEEDS_ESCAPE = /[^ !#-[\]-~]/;

/** Most cells need no escape, and `JSON.stringify` would be most of the cost of their row. */
const jsonCell = (cell: Cell): string =>
  typeof cell !== 'string' ? `${cell}` : NEEDS_ESCAPE.test(cell) ? toJson(cell) : `"${cell}"`;

function jsonRows(columns: Column[]): RowFormat {
  const members = columns.map(({ name, read }, index) => ({ key: `${index === 0 ? '{' : ','}${toJson(name)}:`, read }));
  return {
    row(parts) {
      let row = '';
      for (const { key, read } of members) row += key + jsonCell(read(parts));
      return `${row}}`;
    },
    withCount: (row, count) => `{"count":${count},${row.slice(1)}`,
  };
}

function csvRows(columns: Column[]): RowFormat {
  // The library's own pattern for formulas misses one that spans lines.
  const join = (cells: Cell[]): string => Papa.unparse([cells], { escapeFormulae: /^[=+\-@\t\r]/ }) || '""';
  return {
    header: join(columns.map(({ name }) => name)),
    row: (parts) => join(columns.map(({ read }) => read(parts))),
    withCount: (row, count) => `${count},${row}`,
  };
}
