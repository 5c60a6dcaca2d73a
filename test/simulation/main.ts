// `npm run simulate -- --seeds 1-200`. See docs/project/fault-simulation.md.

import { parseArgs } from 'node:util';
import { type Dialect, dialects } from '@starwake/testing/vitest';
import { planOf } from './plan.js';
import { simulate } from './simulate.js';
import { describeTally, neverFired, sumOf } from './tally.js';

function refuse(message: string): never {
  console.error(message);
  process.exit(2);
}

const { values } = parseArgs({
  options: {
    seeds: { type: 'string', default: '1-10' },
    database: { type: 'string' },
    archive: { type: 'boolean' },
    parallel: { type: 'string', default: '3' },
  },
});
const [, first = NaN, last = first] = (/^(\d+)(?:-(\d+))?$/.exec(values.seeds) ?? []).map(
  (part) => part && Number(part),
) as number[];
if (!(first <= last)) refuse('--seeds takes a number or a range, such as 1-200.');
if (!/^[1-9]\d*$/.test(values.parallel)) refuse('--parallel takes a number of runs for each database.');
const chosen = dialects.filter((dialect) => dialect === (values.database ?? dialect));
if (chosen.length === 0) refuse('--database takes sqlite, or postgres if TEST_POSTGRES_URL is set.');

const seeds = Array.from({ length: last - first + 1 }, (_, at) => first + at);
const results: (Awaited<ReturnType<typeof simulate>> & { seed: number; dialect: Dialect })[] = [];

let isStopping = false;
process.once('SIGTERM', () => (isStopping = true));

async function work(dialect: Dialect, queue: number[]): Promise<void> {
  for (let seed = queue.shift(); seed !== undefined && !isStopping; seed = queue.shift()) {
    const started = Date.now();
    const report = await simulate(planOf(seed, dialect, values.archive));
    results.push({ ...report, seed, dialect });
    const seconds = Math.round((Date.now() - started) / 1000);
    console.log(
      `seed ${seed} ${dialect} ${report.failure ? 'FAILED' : 'ok'} in ${seconds} s: ${describeTally(report.fired)}`,
    );
    if (report.failure) console.log(report.failure);
  }
}

await Promise.all(
  chosen.flatMap((dialect, position) => {
    const queue = seeds.filter((seed) => seed % chosen.length === position);
    return Array.from({ length: Number(values.parallel) }, () => work(dialect, queue));
  }),
);

const failed = results.filter(({ failure }) => failure).map(({ seed }) => seed);
const fired = sumOf(results.map((result) => result.fired));
const unfired = neverFired(
  results.map(({ seed, dialect }) => planOf(seed, dialect, values.archive)),
  fired,
);
const counts = chosen.map((name) => `${results.filter(({ dialect }) => dialect === name).length} on ${name}`);
console.log(`\n${results.length - failed.length} of ${results.length} seeds passed (${counts.join(', ')}).`);
console.log(`Fired: ${describeTally(fired)}`);
if (failed.length > 0) console.log(`Failed: ${failed.join(', ')}`);
if (unfired.length > 0) console.log(`Planned, but never fired: ${unfired.join(', ')}`);
// A single seed may miss a fault by chance.
process.exitCode = failed.length > 0 || (unfired.length > 0 && seeds.length >= 10) ? 1 : 0;
