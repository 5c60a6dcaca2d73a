import { availableParallelism, cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { listedRequests } from '../plugins/checkmate/test/support.js';
import { Scratch } from './databases.js';
import { playersOf } from './matches.js';
import { Processes } from './processes.js';
import { milliseconds, requestsPerSecond } from './requests.js';
import { percentile } from './timing.js';

// Usage: npm run bench:checkmate -- [--matches 100000] [--seconds 5] [--postgres] [--profile folder]

const { values: flags } = parseArgs({
  options: {
    matches: { type: 'string', default: '100000' },
    seconds: { type: 'string', default: '5' },
    postgres: { type: 'boolean' },
    profile: { type: 'string' },
  },
});
const matches = Number(flags.matches);
const seconds = Math.ceil(Number(flags.seconds));
const players = playersOf(matches);
const DOCUMENTED_RATE = 1000;

/** The next address to ask, for a position in `listedRequests`. */
type UrlOf = (kind: number) => string;

const rounded = (value: number): number => Number(value.toFixed(2));
const kindOf = (name: string): number => listedRequests.findIndex(([listed]) => listed === name);

async function reportRates(own: UrlOf, bare: UrlOf): Promise<void> {
  const mixes = {
    'every kind in turn': [...listedRequests.keys()],
    'one match, uncached': ['/match/:id', '/events/:id'].map(kindOf),
    'cached lists and stats': ['/matches?limit', '/matches?status', '/stats'].map(kindOf),
  };
  const rows: Record<string, object> = {};
  for (const [name, kinds] of Object.entries(mixes)) {
    const kindAt = (count: number): number => kinds[count % kinds.length]!;
    const rates = await requestsPerSecond(
      (count) => own(kindAt(count)),
      (count) => bare(kindAt(count)),
      seconds,
    );
    rows[name] = {
      rate: Math.round(rates.own),
      bare: Math.round(rates.bare),
      ratio: rounded(rates.own / rates.bare),
      met: rates.own >= DOCUMENTED_RATE,
    };
  }
  console.log(`Requests a second, against the documented ${DOCUMENTED_RATE}:`);
  console.table(rows);
}

async function reportLatencies(own: UrlOf, bare: UrlOf): Promise<void> {
  const rows: Record<string, object> = {};
  for (const [kind, [name, documented]] of listedRequests.entries()) {
    const [times, bareTimes]: [number[], number[]] = [[], []];
    for (let sample = 0; sample < 40 * seconds; sample++) {
      times.push(rounded(await milliseconds(own(kind))));
      bareTimes.push(rounded(await milliseconds(bare(kind))));
    }
    const [p50, p95] = [percentile(times, 0.5), percentile(times, 0.95)];
    rows[name] = { documented, p50, p95, 'bare p50': percentile(bareTimes, 0.5), met: p95 < documented };
  }
  console.log('Milliseconds, one request at a time:');
  console.table(rows);
}

const scratch = new Scratch();
const processes = new Processes(flags.profile);
try {
  console.log(`${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.version}`);
  const database = flags.postgres ? await scratch.postgres() : scratch.file('matches.db');
  const { events, scans } = await processes.run('indexMatches', { database, matches });
  console.log(`${matches} simulated matches, ${events} events, on ${flags.postgres ? 'Postgres' : 'SQLite'}`);
  console.log(`Listed queries that scan a whole table: ${scans.join('\n') || 'none'}`);
  if (scans.length > 0) process.exitCode = 1;

  const api = await processes.start('serveMatches', { database });
  // A prime stride visits every match before it repeats one, so `/match/:id` is seldom a cache hit.
  let asked = 0;
  const own: UrlOf = (kind) =>
    api + listedRequests[kind]![2]((++asked * 7919) % matches, players[asked % players.length]!);
  const baseline = await processes.start('serveBare', { like: [...listedRequests.keys()].map(own) });
  const bare: UrlOf = (kind) => baseline[kind]!;

  await reportRates(own, bare);
  await reportLatencies(own, bare);
  console.log(`Every match, unpaged: ${(await milliseconds(`${api}/matches`)).toFixed(0)} ms`);
} finally {
  await processes.stop();
  await scratch.remove();
}
