import table from 'tr46/lib/mappingTable.json';
import { expect, test } from 'vitest';
import { packIdnaTable } from '../../scripts/pack-idna-table.js';

function answers(rows) {
  const all = [];
  for (const [range, ...answer] of rows) {
    const [first, last] = Array.isArray(range) ? range : [range, range];
    all.length = last + 1;
    all.fill(JSON.stringify(answer), first);
  }
  return all;
}

test('the packed IDNA table answers as tr46’s does, for every code point', () => {
  const module = {};
  new Function('module', packIdnaTable(table))(module);
  const [packed, original] = [answers(module.exports), answers(table)];
  expect(packed).toHaveLength(0x110000);
  expect(packed.findIndex((answer, point) => answer !== original[point])).toBe(-1);
});
