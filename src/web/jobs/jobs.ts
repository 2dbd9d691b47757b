import { batchChain, batchStart, batchStep, batchSummary } from './batch-session.ts';
import { batchExport, batchRows, batchUrl } from './batch-table.ts';
import { compareView, hiddenInUrl } from './compare-view.ts';
import { realText } from './copies.ts';
import { encodeView } from './encode-view.ts';
import { inspectView } from './inspect-view.ts';
import { serversView } from './servers-view.ts';

/** The page's work, as functions from plain data to plain data, so that each can run on either thread. */
const JOBS = {
  inspectView,
  realText,
  serversView,
  compareView,
  hiddenInUrl,
  encodeView,
  batchStart,
  batchStep,
  batchSummary,
  batchChain,
  batchRows,
  batchUrl,
  batchExport,
};

export type JobName = keyof typeof JOBS;
export type JobArguments<Name extends JobName> = Parameters<(typeof JOBS)[Name]>;
export type JobResult<Name extends JobName> = ReturnType<(typeof JOBS)[Name]>;

export const runJob = <Name extends JobName>(name: Name, args: JobArguments<Name>): JobResult<Name> =>
  (JOBS[name] as unknown as (...all: JobArguments<Name>) => JobResult<Name>)(...args);
