// What the benchmarks make of their samples.

/** The sample at or below which `share` of them lie. */
export function percentile(samples, share) {
  return samples.toSorted((a, b) => a - b)[Math.ceil(share * samples.length) - 1];
}

export const median = (samples) => percentile(samples, 0.5);

export const runsOr = (usual) => Number(process.env.GUTI_RUNS ?? usual);
