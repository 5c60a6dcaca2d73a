// Usage: npm run bench:load -- [--json] [--events 1000000] [--ledgers 10] [--only postgres,sqlite]
import { setMaxListeners } from 'node:events';
import { availableParallelism, loadavg } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { Scratch } from './databases.js';
import { callRpc } from './page-server.js';
import { Processes } from './processes.js';
import { milliseconds } from './requests.js';
import { percentile } from './timing.js';

/** One loop of the recorded ledgers. */
const SEED_LEDGERS = 20;
const LIVEZ_TARGET_MS = 100;
const LATE_TARGET_MS = 1000;

const { values: flags } = parseArgs({
  options: {
    json: { type: 'boolean' },
    events: { type: 'string', default: '1000000' },
    ledgers: { type: 'string', default: '10' },
    only: { type: 'string', default: 'postgres,sqlite' },
  },
});
const [events, ledgers] = [flags.events, flags.ledgers].map((text) => Number(text.replace(/[,_]/g, ''))) as [
  number,
  number,
];
const dialects = flags.only.split(',');
if (![events, ledgers].every((count) => Number.isSafeInteger(count) && count > 0))
  throw new Error('--events and --ledgers need whole numbers.');
if (!dialects.every((name) => ['postgres', 'sqlite'].includes(name)))
  throw new Error('--only takes postgres, sqlite or both.');

const range = (length: number): number[] => Array.from({ length }, (_, position) => position);
const aliases = range(50).map((alias) => `a${alias}:events(orderBy:ledger_DESC){nodes{ledger}}`);

/** The paths that are asked for at once, each again as soon as it is answered. */
const loads: Readonly<Record<string, readonly string[]>> = {
  none: [],
  aliases: [`/graphql?query=${encodeURIComponent(`{${aliases.join(' ')}}`)}`],
  streams: range(50).map((stream) => `/stream/events?after=0&topic=absent${stream}`),
  slow: range(10).map((offset) => `/tables/events?order=-value&offset=${offset}`),
};

interface Figures {
  worstLivezMs: number;
  medianLedgerMs: number;
  worstLedgerMs: number;
  answered: number;
  refused: number;
}

async function measure(api: string, rpc: string, paths: readonly string[], count: number): Promise<Figures> {
  const over = new AbortController();
  const { signal } = over;
  setMaxListeners(0, signal);
  const [livez, delays]: [number[], number[]] = [[], []];
  const outcomes = { answered: 0, refused: 0 };

  async function repeat(step: () => Promise<unknown>): Promise<void> {
    try {
      while (!signal.aborted) await step();
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  async function ask(path: string): Promise<void> {
    const text = await (await fetch(api + path, { signal })).text();
    const body = JSON.parse(text) as { code?: string; errors?: { extensions?: { code?: string } }[] };
    if (!body.code && !body.errors) outcomes.answered++;
    else if (/^(query_timeout|unavailable)$/.test(body.code ?? body.errors?.[0]?.extensions?.code ?? ''))
      outcomes.refused++;
    // A request that is turned away at the door would be no load.
    else throw new Error(`${path.slice(0, 60)} answered ${text.slice(0, 300)}`);
  }

  async function closeLedgers(): Promise<void> {
    for (let turn = 0; turn < count && !signal.aborted; turn++) {
      await sleep(1000);
      const began = performance.now();
      const { ledger } = await callRpc<{ ledger: number }>(rpc, 'closeLedger');
      while ((await cursorOf(api)) < ledger) {
        if (performance.now() - began > 60_000) throw new Error(`Ledger ${ledger} was never indexed.`);
        await sleep(20);
      }
      delays.push(performance.now() - began);
    }
    over.abort();
  }

  await Promise.all([
    repeat(async () => [livez.push(await milliseconds(`${api}/livez`)), await sleep(10)]),
    ...paths.map((path) => repeat(() => ask(path))),
    closeLedgers(),
  ]).finally(() => over.abort());
  return {
    worstLivezMs: Math.round(Math.max(...livez)),
    medianLedgerMs: Math.round(percentile(delays, 0.5)),
    worstLedgerMs: Math.round(Math.max(...delays)),
    ...outcomes,
  };
}

async function cursorOf(api: string): Promise<number> {
  const health = (await (await fetch(`${api}/health`)).json()) as { last_processed_ledger: number };
  return health.last_processed_ledger;
}

const WARM_UP_LEDGERS = 2;
const loadAtStart = loadavg()[0]!.toFixed(1);
const results: Record<string, object> = {};
for (const dialect of dialects) {
  const [scratch, processes] = [new Scratch(), new Processes()];
  try {
    const chain = SEED_LEDGERS + WARM_UP_LEDGERS + ledgers * Object.keys(loads).length;
    const rpc = `${await processes.start('servePages', { ledgers: chain })}/${SEED_LEDGERS}`;
    const site = {
      rpc,
      database: dialect === 'postgres' ? await scratch.postgres() : scratch.file('load.db'),
    };
    const stored = await processes.run('fillLog', { ...site, events, ledgers: SEED_LEDGERS });
    console.error(`${process.uptime().toFixed(0).padStart(4)} s  ${dialect} holds ${stored} events`);
    const api = await processes.start('serveLoaded', site);
    await measure(api, rpc, [], WARM_UP_LEDGERS);

    let unloaded: Figures | undefined;
    for (const [name, paths] of Object.entries(loads)) {
      const figures = await measure(api, rpc, paths, ledgers);
      unloaded ??= figures;
      const lateMs = figures.worstLedgerMs - unloaded.medianLedgerMs;
      const met = figures.worstLivezMs <= LIVEZ_TARGET_MS && lateMs <= LATE_TARGET_MS;
      results[`${dialect} ${name}`] = { ...figures, lateMs, met };
      console.error(`${process.uptime().toFixed(0).padStart(4)} s  ${dialect} ${name}`);
    }
  } catch (error) {
    console.error(`The run on ${dialect} failed:`, error);
    process.exitCode = 1;
  } finally {
    await processes.stop();
    await scratch.remove();
  }
}

console.error(
  `${availableParallelism()} cores, Node ${process.version}, load average ${loadAtStart} at the start`,
);
if (flags.json) console.log(JSON.stringify(results, null, 2));
else console.table(results);
