import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { madeUpKey } from '../support/planted.js';
import { inEachBrowser } from './driver.js';

const KEY = madeUpKey('batch');
const BOX = 'URLs, a log or a recording';
const folder = mkdtempSync(join(tmpdir(), 'urlglass-batch-'));
afterAll(() => rmSync(folder, { recursive: true }));

inEachBrowser((user) => {
  async function pick(name, content) {
    writeFileSync(join(folder, name), content);
    await user.click('Batch');
    await (await user.page.$('input[type=file]')).uploadFile(join(folder, name));
  }
  /** The text of the file that an export offers for saving. */
  async function exported(name) {
    await user.page.evaluate(() => {
      window.saved = new Promise((resolve) => {
        URL.createObjectURL = (blob) => resolve(blob.text());
        HTMLAnchorElement.prototype.click = () => {};
      });
    });
    await user.click('Export');
    await user.click(name);
    return user.page.evaluate(() => window.saved);
  }
  const lines = () => user.texts('.urls tbody td:first-child');

  test('several URLs in Inspect lead to Batch, where a row sorts, filters, exports and opens', async () => {
    await user.paste(
      `https://z.example/?utm_source=a&id=1\nhttps://paypal.com@b.example/\nhttps://a.example/?token=${KEY}`,
    );
    await user.click('Open all in Batch');
    await user.sees('1–3 of 3');
    expect(await user.everything()).not.toContain(KEY);
    await user.click('Site');
    await expect.poll(lines).toEqual(['3', '2', '1']);
    expect(await exported('CSV, secrets hidden')).toContain('3,https://a.example/?token=***,a.example');
    expect(await exported('Cleaned list, with its secrets')).toBe(
      `https://a.example/?token=${KEY}\nhttps://paypal.com@b.example/\nhttps://z.example/?id=1\n`,
    );
    await user.type('Filter by URL or finding', 'secret');
    await expect.poll(lines).toEqual(['3']);
    expect(JSON.parse(await exported('JSON Lines, secrets hidden')).line).toBe(3);
    await user.click('Inspect line 3');
    expect(await user.copied('Copy token')).toBe(KEY);
  });

  test('a campaign list shows its spellings and missing tags', async () => {
    await user.click('Batch');
    await user.click('Try a campaign list');
    await user.sees('“Newsletter” × 1: line 3');
    await user.sees('newsletter / email / spring');
  });

  test('a UTF-16 table with a title row is read, and its column can be chosen', async () => {
    const table = '\ufeffLinks\r\nname;old;new\r\nlamp;https://old.example/é;https://new.example/\r\n';
    await pick('links.csv', Buffer.from(table, 'utf16le'));
    await user.choose('Column', '2');
    await user.sees('https://old.example/%C3%A9');
  });

  test('a binary file is refused by name', async () => {
    await pick('photo.png', Buffer.from(Array.from({ length: 4000 }, (_, index) => index % 32)));
    await user.sees('This is not a text file');
  });

  test('a recorded chain shows where it breaks, and no cookie', async () => {
    await user.click('Batch');
    const recording = `curl -sIL https://a.example/?utm_source=x\nHTTP/2 302\nset-cookie: sid=${KEY}\nlocation: http://a.example/b\n\nHTTP/1.1 200 OK`;
    await user.paste(recording, BOX);
    await user.sees('drops campaign tags');
    await user.sees('plain http');
    expect(await user.everything()).not.toContain(KEY);
  });

  test('100,000 URLs are worked with progress, and can be cancelled', async () => {
    await pick(
      'many.txt',
      Array.from({ length: 100_000 }, (_, index) => `https://h${index % 50}.example/${index}?a=1\n`).join(''),
    );
    await user.page.waitForFunction(
      () => {
        const cancel = document.querySelector('progress')?.parentElement.querySelector('button');
        cancel?.click();
        return Boolean(cancel);
      },
      { polling: 'mutation' },
    );
    await user.click('Start again');
    await user.sees('1–50 of 100,000');
    await user.click('Next');
    await user.sees('51–100 of 100,000');
  });
});
