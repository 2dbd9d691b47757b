import { type JobArguments, type JobName, type JobResult, runJob } from './jobs.ts';

type Request = [name: JobName, args: JobArguments<JobName>];
type Reply = { result: unknown } | { failed: true };

/** The worker's side: it answers requests in the order that they come. */
export function serveJobs(): void {
  let queue = Promise.resolve();
  addEventListener('message', ({ data: [name, args] }: MessageEvent<Request>) => {
    queue = queue
      .then(async () => postMessage({ result: await runJob(name, args) }))
      // A native error may quote its input.
      .catch(() => postMessage({ failed: true }));
  });
}

/** A thread of its own for jobs. It runs the page's one script, since a file:// page can start only a blob: worker. */
export class JobThread {
  private worker: Worker | undefined;
  private waiting: ((reply: Reply) => void)[] = [];

  ask<Name extends JobName>(name: Name, args: JobArguments<Name>): Promise<Awaited<JobResult<Name>>> {
    this.worker ??= this.start();
    this.worker.postMessage([name, args]);
    return new Promise((resolve, reject) => {
      this.waiting.push((reply) =>
        'result' in reply ? resolve(reply.result as Awaited<JobResult<Name>>) : reject(new Error(name)),
      );
    });
  }

  /** Ends the thread and all that it holds. What was asked of it is never answered. */
  stop(): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.waiting = [];
  }

  private start(): Worker {
    const source = document.querySelector('script')?.textContent ?? '';
    const worker = new Worker(URL.createObjectURL(new Blob([source], { type: 'text/javascript' })));
    worker.addEventListener('message', ({ data }: MessageEvent<Reply>) => this.waiting.shift()?.(data));
    return worker;
  }
}
