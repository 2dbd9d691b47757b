import { deepStrictEqual, ok } from 'node:assert';
import fc from 'fast-check';
import { test } from 'vitest';
import { compare, inspect, ticket } from '../../src/index.ts';
import { input } from './inputs.js';

const NO_TIMEOUT = 0;

const options = fc.record(
  {
    strict: fc.boolean(),
    reveal: fc.boolean(),
    personal: fc.boolean(),
    base: fc.oneof(input, fc.constant('https://example.com/a/b?c#d')),
  },
  { requiredKeys: [] },
);

const rowsOf = (rows) => rows.flatMap((row) => [row, ...rowsOf(row.children)]);

function checkReport(text, report) {
  deepStrictEqual(JSON.parse(JSON.stringify(report)), report);
  const rows = rowsOf([...report.params, ...report.fragmentParams, ...report.values]);
  const placed = [...rows, ...report.findings, report.error].map((item) => item?.span);
  for (const [start, end] of [...placed, ...report.hidden, ...Object.values(report.spans)].filter(Boolean))
    ok(start >= 0 && start <= end && end <= text.length, `${start}..${end} lies outside the input`);
  ok(
    report.hidden.every(([start], index) => index === 0 || report.hidden[index - 1][1] < start),
    'hidden spans overlap',
  );
  ok(new Set(rows.map(({ id }) => id)).size === rows.length, 'ids repeat');
  ok(report.ok === (report.error === null));
}

test('a report is plain JSON, with its spans in the input', { timeout: NO_TIMEOUT }, () =>
  fc.assert(fc.property(input, (text) => checkReport(text, inspect(text)))),
);

test('so is one with any options', { timeout: NO_TIMEOUT }, () =>
  fc.assert(fc.property(input, options, (text, chosen) => checkReport(text, inspect(text, chosen)))),
);

test('a comparison has one verdict either way round, and a text is the same as itself', { timeout: NO_TIMEOUT }, () =>
  fc.assert(
    fc.property(input, fc.nat(), fc.string({ maxLength: 2 }), (a, place, inserted) => {
      const at = place % (a.length + 1);
      const b = a.slice(0, at) + inserted + a.slice(at);
      const { verdict } = compare(a, b);
      deepStrictEqual(compare(b, a).verdict, verdict);
      ok(a !== b || verdict === 'same');
    }),
  ),
);

test('a ticket holds no link', { timeout: NO_TIMEOUT }, () =>
  fc.assert(fc.property(input, (text) => !/https?:\/\//i.test(ticket(text)))),
);
