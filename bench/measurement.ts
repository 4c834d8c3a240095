export interface Measurement {
  ms: number;
  /** The peak resident memory of this process. */
  peakMb: number;
}

export async function measureOperation(run: () => Promise<void>): Promise<Measurement> {
  let peakBytes = process.memoryUsage.rss();
  using _sampler = setInterval(() => {
    peakBytes = Math.max(peakBytes, process.memoryUsage.rss());
  }, 20);
  const startedAt = performance.now();
  await run();
  return { ms: performance.now() - startedAt, peakMb: Math.round(peakBytes / 1e6) };
}
