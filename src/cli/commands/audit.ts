import type { Call } from '../call.ts';

export async function runAudit(_call: Call): Promise<void> {}
