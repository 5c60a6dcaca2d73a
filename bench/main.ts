// Usage: npm run bench -- [--json] [--events 500000] [--only postgres,sqlite,…] [--profile folder]
import { existsSync } from 'node:fs';
import { availableParallelism, cpus, loadavg, totalmem } from 'node:os';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { type Bench, cases, STREAMED_LEDGERS } from './cases.js';
import { Scratch } from './databases.js';
import { LoopedEvents, recordedFolder } from './looped-events.js';
import { Processes } from './processes.js';

const targets: Readonly<Record<string, { least?: number; most?: number }>> = {
  firstRunVsPonder: { least: 2 },
  reindexVsPonder: { least: 2 },
  firstRunVsPonderAtAMillion: { least: 1.5 },
  reindexVsPonderAtAMillion: { least: 1.5 },
  ingestVsRowByRow: { least: 6 },
  postgresVsCeiling: { least: 0.75 },
  sqliteVsCeiling: { least: 0.75 },
  rebuildVsIngest: { least: 3 },
  lakeVsSdkByCpu: { least: 20 },
  apiVsBareExpress: { least: 0.4 },
  memoryAtTenTimes: { most: 1.15 },
  peakMemoryMB: { most: 400 },
  postgresBytesPerEvent: { most: 800 },
  archiveBytesPerEvent: { most: 100 },
  archiveRebuildVsDatabase: { least: 1 },
  archiveRebuildPeakMB: { most: 400 },
};

function refuse(message: string): never {
  console.error(message);
  process.exit(2);
}

const { values: flags } = parseArgs({
  options: {
    json: { type: 'boolean' },
    events: { type: 'string', default: '500000' },
    only: { type: 'string', default: Object.keys(cases).join() },
    profile: { type: 'string' },
  },
});
const events = Number(flags.events.replace(/[,_]/g, ''));
const names = flags.only.split(',').map((name) => name.trim()) as (keyof typeof cases)[];
if (!Number.isSafeInteger(events) || events < 1000) refuse('--events needs a whole number, 1000 or more.');
if (!names.every((name) => Object.hasOwn(cases, name)))
  refuse(`--only takes any of ${Object.keys(cases).join(', ')}.`);
if (!existsSync(recordedFolder))
  refuse(`There is no recorded data in ${recordedFolder}. Set TEST_RECORDED_DATA.`);

const figures: Record<string, number> = {};
const measure: Bench['measure'] = async (name, work) => {
  try {
    for (const [key, value] of Object.entries(await work())) {
      figures[key] = value >= 100 ? Math.round(value) : Number(value.toPrecision(3));
      console.error(`${process.uptime().toFixed(0).padStart(4)} s  ${key} ${figures[key]}`);
    }
  } catch (error) {
    console.error(`The case "${name}" failed:`, error);
    process.exitCode = 1;
  }
};

const looped = new LoopedEvents();
const server = new Processes();
let serverUrl: Promise<string> | undefined;
async function rpcOf(count: number): Promise<string> {
  const ledgers = looped.ledgersFor(names.includes('large') ? events * 2 : events) + STREAMED_LEDGERS;
  return `${await (serverUrl ??= server.start('servePages', { ledgers }))}/${looped.ledgersFor(count)}`;
}

const load = loadavg()[0]!.toFixed(1);
// The children get the signal too, so the running case fails, and its databases are dropped.
process.once('SIGINT', () => names.splice(0));
for (const name of names) {
  const [scratch, processes] = [new Scratch(), new Processes(flags.profile && resolve(flags.profile, name))];
  await measure(name, async () => {
    try {
      await cases[name]({ events, scratch, processes, rpcOf, measure });
    } finally {
      await processes.stop();
      await scratch.remove();
    }
    return {};
  });
}
await server.stop();

console.error(
  `${availableParallelism()} cores (${cpus()[0]?.model}), ${(totalmem() / 2 ** 30).toFixed(0)} GB, Node ${process.version}, load average ${load} at the start`,
);
if (flags.json) console.log(JSON.stringify(figures, null, 2));
else {
  const rows = Object.entries(figures).map(([key, value]) => {
    const { least, most } = targets[key] ?? {};
    const met = value >= (least ?? 0) && value <= (most ?? Infinity);
    return [key, { value, ...(key in targets && { target: least ?? most, met }) }];
  });
  console.table(Object.fromEntries(rows));
}
