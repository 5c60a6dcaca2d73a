export interface Timing {
  seconds: number;
  /** Of all threads of this process, so without the database server's. */
  cpuSeconds: number;
}

export async function timed(work: () => unknown): Promise<Timing> {
  const [began, used] = [performance.now(), process.cpuUsage()];
  await work();
  const { user, system } = process.cpuUsage(used);
  return { seconds: (performance.now() - began) / 1000, cpuSeconds: (user + system) / 1e6 };
}

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length * share)]!;
}
