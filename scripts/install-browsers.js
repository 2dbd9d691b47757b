// Makes sure that the browser tests have their browsers.
import { BROWSER_NAMES, ensureBrowser } from './browsers.js';

for (const name of BROWSER_NAMES) await ensureBrowser(name);
