import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { BROWSER_NAMES, launchBrowser } from '../scripts/browsers.js';
import { BUSY_URL, distinctLines } from './inputs.js';
import { percentile, printTable } from './measure.js';

export async function withPage(name, work) {
  const browser = await launchBrowser(name);
  try {
    const page = await browser.newPage();
    await page.setViewport({ width: 1280, height: 900 });
    await page.goto(pathToFileURL(resolve('dist/urlglass.html')).href);
    return await work(page);
  } finally {
    await browser.close();
  }
}

/** Pastes into the first box and waits for `selector`. Gives the wait, and the longest that the page stood still. */
export const timePaste = (page, text, selector) =>
  page.evaluate(
    async (pasted, wanted) => {
      const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      const paste = (data) => {
        const box = document.querySelector('textarea');
        box.select();
        box.dispatchEvent(
          Object.assign(new Event('paste', { bubbles: true }), { clipboardData: { getData: () => data } }),
        );
      };
      paste('');
      await frame();
      const start = performance.now();
      let [last, stall] = [start, 0];
      paste(pasted);
      do {
        await frame();
        stall = Math.max(stall, performance.now() - last);
        last = performance.now();
      } while (!document.querySelector(wanted));
      return { total: last - start, stall };
    },
    text,
    selector,
  );

/** The main thread's work for one key: from the key's event until the page is drawn, less the wait for the frame. */
async function timeKeys(page) {
  await timePaste(page, BUSY_URL, '.host');
  await page.focus('textarea');
  await page.evaluate(() => {
    window.times = [];
    let [start, handled] = [0, 0];
    const painted = new MessageChannel();
    addEventListener(
      'beforeinput',
      () => {
        start = performance.now();
        requestAnimationFrame(() => painted.port2.postMessage(performance.now()));
      },
      true,
    );
    new MutationObserver(() => {
      handled = performance.now() - start;
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
    painted.port1.onmessage = ({ data }) => window.times.push(handled + performance.now() - data);
  });
  await page.keyboard.type('&q=typing+one+key+at+a+time+into+a+long+address&page=12', { delay: 80 });
  return page.evaluate(() => window.times);
}

export async function benchPage(urls) {
  const rows = [];
  for (const name of BROWSER_NAMES) {
    const keys = await withPage(name, timeKeys);
    const batch = await withPage(name, async (page) => {
      await page.click('#tab-batch');
      return timePaste(page, distinctLines(urls, 100_000), '.urls tbody tr');
    });
    const times = [percentile(keys, 0.5), percentile(keys, 0.95)].map((time) => `${time.toFixed(1)} ms`);
    rows.push([name, ...times, `${(batch.total / 1000).toFixed(1)} s`, `${batch.stall.toFixed(0)} ms`]);
  }
  printTable(
    [
      'Browser',
      `Key to paint, ${BUSY_URL.length} characters`,
      '95th percentile',
      'Batch of 100,000',
      'Longest frame in it',
    ],
    rows,
  );
  const file = readFileSync('dist/urlglass.html');
  console.log(`Size: ${(file.length / 1000).toFixed(0)} kB, ${(gzipSync(file).length / 1000).toFixed(0)} kB gzip`);
}
