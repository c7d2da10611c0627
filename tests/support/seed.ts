import fc from 'fast-check'

// Fixed, so that a failure can be repeated. `FC_SEED` and `FC_RUNS` explore further.
fc.configureGlobal({ seed: Number(process.env.FC_SEED ?? 3986), numRuns: Number(process.env.FC_RUNS ?? 600) })
