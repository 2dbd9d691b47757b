import fc from 'fast-check';

// One seed, so that a failure can be repeated. `npm run fuzz` raises the count and varies the seed.
fc.configureGlobal({ seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: Number(process.env.FUZZ_RUNS ?? 300) });
