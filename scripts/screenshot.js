// Draws docs/screenshot.png from the built page: node scripts/screenshot.js
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launchBrowser } from './browsers.js';

const target = 'https://www.mybank.example@account-check.example/signin?next=%2Fverify&token=EXAMPLE7q2x5m3k4';
const url = `https://www.google.com/url?q=${encodeURIComponent(target)}`;

const browser = await launchBrowser('chrome');
const page = await browser.newPage();
await page.setViewport({ width: 1000, height: 800, deviceScaleFactor: 1.5 });
await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: 'light' }]);
await page.goto(pathToFileURL(resolve('dist/urlglass.html')).href);
await page.type('#url', url);
await page.$eval('#url', (box) => box.blur());
await page.waitForSelector('.headline');
await page.screenshot({ path: 'docs/screenshot.png' });
await browser.close();
