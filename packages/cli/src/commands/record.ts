import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { type Database, events, type LedgerRange, type SetupContext, StarwakeError } from '@starwake/core';
import {
  createChainTransport,
  formatTime,
  type Indexer,
  messageOf,
  type ResolvedPlugin,
} from '@starwake/core/internal';
import type { Fixture, RpcEvent } from '@starwake/testing';
import { ReadRecorder } from '../authoring/fixtures.js';
import type { ConfigOptions } from '../config/flags.js';
import { configFrom } from '../config/load.js';
import { runOptions, withIndexer } from '../process/indexer.js';
import { createLogger } from '../process/logger.js';
import { print } from '../terminal/status-line.js';
import { countOf, formatCount } from '../terminal/text.js';

interface RecordOptions extends ConfigOptions {
  from: number;
  to: number;
  out?: string;
  force?: boolean;
}

const MAX_INPUTS = 100_000;

/** Recording must not send the range to a sink once more. */
function withoutSinks(plugin: ResolvedPlugin): ResolvedPlugin {
  const setup = (context: SetupContext): void =>
    plugin.definition.setup({ ...context, sink: () => undefined });
  return { ...plugin, definition: { ...plugin.definition, setup } };
}

async function eventsIn(database: Database): Promise<RpcEvent[]> {
  const items: RpcEvent[] = [];
  for await (const row of database.table(events).scan()) {
    items.push({
      id: row.event_id,
      type: row.event_type,
      ledger: row.ledger,
      ledgerClosedAt: formatTime(row.ledger_closed_at),
      contractId: row.contract_id,
      txHash: row.tx_hash,
      inSuccessfulContractCall: row.in_successful_call,
      topic: row.topics,
      value: row.value,
    });
  }
  return items;
}

/** The kinds of input besides events that the plugins have asked for. */
async function otherInputsIn({ reader }: Indexer, range: LedgerRange): Promise<Partial<Fixture>> {
  const coverage = await reader.coverage();
  const holds = (kind: 'transactions' | 'code'): boolean => coverage.held(kind).length > 0;
  return {
    transactions: holds('transactions') ? await reader.transactions(range) : undefined,
    changes: coverage.hasEntries ? await reader.changes(range) : undefined,
    runs: holds('code') ? await reader.runs(range) : undefined,
  };
}

/** Gives the network's passphrase. A plugin that fails is no obstacle: its fixture is how it gets fixed. */
async function index(indexer: Indexer, from: number, to: number): Promise<string | undefined> {
  const options = runOptions(indexer);
  const full = new AbortController();
  let count = 0;
  const onProgress: typeof options.onProgress = (progress) => {
    options.onProgress?.(progress);
    if (progress.subject === 'log' && (count += progress.inputs ?? 0) > MAX_INPUTS) full.abort();
  };
  const signal = AbortSignal.any([options.signal, full.signal]);
  const { cursor, undone } = await indexer.sync({ ...options, onProgress, signal, from, to });
  if (full.signal.aborted) {
    const message = `A fixture holds at most ${formatCount(MAX_INPUTS)} events, transactions and entry changes. Record fewer ledgers or contracts.`;
    throw new StarwakeError('fixture_too_large', message);
  }
  const { gaps, network } = await indexer.database.status();
  if (signal.aborted || cursor < to || gaps.length > 0)
    throw new StarwakeError('record_unfinished', `Nothing was recorded. ${undone.join(' ')}`);
  for (const failure of undone) indexer.log.warn(`${failure} Its later reads are not in the fixture.`);
  return network?.passphrase;
}

async function save(file: string, fixture: Fixture): Promise<void> {
  try {
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, `${JSON.stringify(fixture, null, 2)}\n`);
  } catch (cause) {
    throw new StarwakeError(
      'cannot_write',
      `Cannot write ${file}: ${messageOf(cause)}. Choose another --out.`,
    );
  }
}

export async function record({ from, to, out, force, ...options }: RecordOptions): Promise<void> {
  const file = out ?? `fixtures/${from}-${to}.json`;
  if (existsSync(file) && !force)
    throw new StarwakeError(
      'file_exists',
      `${file} exists. Pass --force to replace it, or choose another --out.`,
    );
  const given = await configFrom(options);
  const plugins = given.plugins.map(withoutSinks);
  const config = {
    ...given,
    plugins,
    database: ':memory:',
    redis: undefined,
    retentionLedgers: 0,
    archive: undefined,
  };
  const log = createLogger('warn');
  const recorder = new ReadRecorder();

  const fixture = await withIndexer(
    config,
    { log, roles: ['ingest'], transport: recorder },
    async (indexer) => {
      const environment = { log, metrics: indexer.metrics, passphrase: () => config.network?.passphrase };
      recorder.transport = createChainTransport(config.source, environment);
      const passphrase = await index(indexer, from, to);
      const others = await otherInputsIn(indexer, { from, to });
      return { passphrase, from, to, events: await eventsIn(indexer.database), ...others, ...recorder.reads };
    },
  );
  const inputs = Object.entries({
    event: fixture.events,
    transaction: fixture.transactions,
    'entry change': fixture.changes,
  }).flatMap(([kind, some = []]) => (some.length > 0 ? countOf(some.length, kind) : []));
  if (inputs.length === 0) {
    const message = `Ledgers ${from} to ${to} hold no event of these contracts, and nothing else that a plugin asks for. Choose another range.`;
    throw new StarwakeError('nothing_to_record', message);
  }
  await save(file, fixture);
  const reads = countOf(fixture.entries.length + fixture.calls.length, 'chain read');
  print(`Recorded ${inputs.join(', ')} and ${reads} in ${file}.`);
  if (recorder.failed.size > 0)
    print(`${countOf(recorder.failed.size, 'read')} got no answer. Record again with an --rpc that works.`);
  print(`In a test: createHarness({ chain: loadFixture(${JSON.stringify(file)}), plugins })`);
}
