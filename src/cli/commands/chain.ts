import type { Call } from '../call.ts';

export async function runChain(_call: Call): Promise<void> {}
