import { expect, test } from 'vitest';
import { inspect, redact } from '../../src/index.ts';

const PASSWORD = 'Zq9xK';

test.each([
  ...['https;//', '://', 'https//', 'https:://', 'https://https://', 'postgres//', 'postgres:/'].map(
    (start) => `${start}ann:${PASSWORD}@db.example/x`,
  ),
  `https://a.example/?next=///ann:${PASSWORD}@db.example/x`,
  `https://ann.lee:12345#${PASSWORD}@db.example/x`,
])('the password of %s is hidden', (url) => {
  expect(JSON.stringify([inspect(url), redact(url), redact(`see ${url} now`)])).not.toContain(PASSWORD);
});

test.each([
  [`postgres://app:2024#${PASSWORD}@db.example/x`, 'app'],
  [`https://app:2024/${PASSWORD}@db.example/x`, 'app'],
  [`https://https://ann:${PASSWORD}@db.example/`, 'https'],
])('masking %s leaves the host that a parser finds', (url, host) => {
  expect([inspect(url).host, inspect(url, { reveal: true }).host]).toEqual([host, host]);
});
