import table from 'tr46/lib/mappingTable.json';
import patterns from 'tr46/lib/regexes.js';
import { expect, test } from 'vitest';
import { packIdnaPatterns, packIdnaTable } from '../../scripts/pack-idna.js';

function exportsOf(source) {
  const module = {};
  new Function('module', source)(module);
  return module.exports;
}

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
  const [packed, original] = [answers(exportsOf(packIdnaTable(table))), answers(table)];
  expect(packed).toHaveLength(0x110000);
  expect(packed.findIndex((answer, point) => answer !== original[point])).toBe(-1);
});

test('the packed IDNA patterns are tr46’s, but for the spelling of their escapes', () => {
  const spell = (_, short, long) => `<${Number.parseInt(short ?? long, 16)}>`;
  const meanings = (all) =>
    Object.entries(all).map(([name, pattern]) => [name, String(pattern).replace(/\\u(?:(\w{4})|\{(\w+)\})/g, spell)]);
  expect(meanings(exportsOf(packIdnaPatterns(patterns)))).toEqual(meanings(patterns));
});
