import { standsAlone } from './plain.ts';
import { RowReader } from './rows.ts';

/** How a table is laid out, going by its first lines. */
export interface Layout {
  delimiter: string;
  /** The line of the column names, or 0. */
  headerLine: number;
  /** A column with no name goes by its number. */
  columns: string[];
  /** The rows of the sample that follow the header. */
  rows: string[][];
  /** The share of those rows that have a URL in a cell and are as wide as the table. 0 if this is no table. */
  fit: number;
}

const URL_NAME = /(?<![a-z])(?:urls?|uris?|links?|href|address|adres|website|page|liên kết|đường dẫn)(?![a-z])/i;

export const namesUrls = (name: string): boolean => URL_NAME.test(name.replace(/(?<=[a-z])(?=[A-Z])/g, ' '));

/** Stricter than for a line of a list, since dates, fractions, formulas and `n/a` fill the other columns. */
export function isUrlCell(cell: string): boolean {
  const text = cell.trim();
  return /^\/|[a-z][.:[]/i.test(text) && !/^=|^[^/:]*@/.test(text) && standsAlone(text);
}

/** The delimiter that Excel's `sep=;` line names. */
export const declaredDelimiter = (line: string): string | undefined => /^"?sep=(.)"?[,;\t]*$/i.exec(line)?.[1];

/** The layout that fits the lines best. */
export function findLayout(lines: readonly string[]): Layout {
  const declared = declaredDelimiter(lines[0] ?? '');
  if (declared) return { ...layoutWith(declared, ['', ...lines.slice(1)]), fit: 1 };
  const layouts = [',', ';', '\t'].map((delimiter) => layoutWith(delimiter, lines));
  return layouts.reduce((best, next) =>
    (next.fit - best.fit || next.columns.length - best.columns.length) > 0 ? next : best,
  );
}

const filled = (cells: readonly string[]): number => cells.filter((cell) => cell.trim() !== '').length;

function layoutWith(delimiter: string, lines: readonly string[]): Layout {
  const all: { cells: string[]; line: number }[] = [];
  const reader = new RowReader(delimiter, (cells, line) => cells && filled(cells) > 0 && all.push({ cells, line }));
  for (const [index, text] of lines.entries()) reader.read(text, index + 1);
  reader.end();

  // A title may hold a URL too, but it is narrower than the table.
  const widest = all.reduce((most, { cells }) => Math.max(most, filled(cells)), 0);
  const isData = ({ cells }: { cells: string[] }): boolean => cells.some(isUrlCell);
  const named = all.find((row) => !isData(row) && filled(row.cells) === widest && row.cells.some(namesUrls));
  const firstData = all.find(isData);
  const above = all.filter(({ line }) => line < (firstData?.line ?? Number.POSITIVE_INFINITY));
  const isUnderTitle =
    named && widest > 1 && all.every(({ cells, line }) => line >= named.line || filled(cells) < widest);
  const header = isUnderTitle ? named : above.toSorted((a, b) => filled(b.cells) - filled(a.cells))[0];
  const body = all.filter(({ line }) => line > (header?.line ?? 0));
  const rows = body.map(({ cells }) => cells);

  const names = header?.cells ?? [];
  const width = Math.max(names.length, names.length > 1 ? 0 : (firstData?.cells.length ?? 0));
  const hasNames = names.length === width;
  const isWhole = (cells: string[]): boolean =>
    hasNames ? cells.length >= Math.min(width, 2) : cells.length === width;
  const fitting = body.filter((row) => isData(row) && isWhole(row.cells));
  const first = fitting[0];
  const isQuoted = lines[(first?.line ?? 0) - 1]?.startsWith('"');
  // With no names above it, `https://a.example/1,2` is one URL, and `See, https://a.example/` a sentence.
  const isEvident =
    isQuoted ||
    (width > 1 &&
      (hasNames || delimiter === '\t' || (first?.cells.slice(1).some(isBareUrl) && !isUrlCell(first.cells[0] ?? ''))));
  return {
    delimiter,
    headerLine: header?.line ?? 0,
    columns: Array.from({ length: width }, (_, index) => (hasNames && names[index]?.trim()) || String(index + 1)),
    rows,
    fit: isEvident ? fitting.length / Math.max(body.length, 1) : 0,
  };
}

const isBareUrl = (cell: string): boolean => !/\s/.test(cell) && isUrlCell(cell);
