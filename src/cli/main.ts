import { version } from '../../package.json';
import { parseCall } from './call.ts';
import { REPORT } from './command-table.ts';
import { fail, flush, isTerminal, STDIN, showProgress, warn, write } from './output.ts';
import { Refusal } from './refusal.ts';

async function run(argv: string[]): Promise<void> {
  const call = parseCall(argv[0] === 'help' ? [...argv.slice(1), '--help'] : argv);
  const { command, args, options } = call;
  const hasNothingToRead = command === REPORT && args.length === 0 && !options.file && isTerminal(STDIN);
  if (options.version) write(`${version}\n`);
  else if (options.help || hasNothingToRead) write((await import('./help.ts')).helpFor(command));
  else await (await command.load())(call);
  flush();
}

/** An error that we did not foresee may quote the input, so only its kind and place are shown. */
function describe(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  if (!(error instanceof Error)) return 'Internal error.';
  const place = error.stack?.slice(String(error).length).match(/[\w.-]+:\d+:\d+/)?.[0];
  return `Internal error (${error.name} at ${place}).`;
}

run(process.argv.slice(2)).catch((error: unknown) => {
  showProgress('');
  warn(describe(error));
  fail(2);
  flush();
  process.exit();
});
