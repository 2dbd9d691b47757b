import { startPage } from './app.tsx';
import { serveJobs } from './jobs/worker.ts';

// The page and its workers run this same script, so the file holds the engine only once.
if (typeof document === 'undefined') serveJobs();
else startPage();
