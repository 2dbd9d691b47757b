// The property tests with many more inputs and a new seed. usage: npm run fuzz [-- RUNS [SEED]]
import { spawnSync } from 'node:child_process';

const [runs = '20000', seed = String(Date.now() % 1_000_000)] = process.argv.slice(2);
console.log(`${runs} inputs for each property, seed ${seed}`);
const env = { ...process.env, FUZZ_RUNS: runs, FUZZ_SEED: seed };
const args = ['node_modules/vitest/vitest.mjs', 'run', '--testTimeout=0', '--exclude=test/{page,package,cli}/**'];
process.exitCode = spawnSync(process.execPath, args, { env, stdio: 'inherit' }).status ?? 1;
