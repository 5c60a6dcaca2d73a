import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { definePlugin } from '@starwake/core';
import { createHarness, type Harness } from '@starwake/testing';
import { allEvents } from '../support/archive.js';
import type { HostileChain } from './hostile-chain.js';
import { LAST_LEDGER, type Plan } from './plan.js';
import { configured, indexingEntries } from './plugins.js';
import { ADDED_COLUMN, ADDED_VALUE } from './upgraded.js';

/** The rows of each table, as canonical JSON. */
export type Tables = Record<string, string[]>;

export interface Outcome {
  readonly tables: Tables;
  /** Those that must arrive. */
  readonly webhooks: readonly string[];
  /** Those that may arrive too, depending on when their plugin joins. */
  readonly optionalWebhooks: readonly string[];
}

/** Stamps of when an entry was read, which no two runs share. */
const OBSERVATION_STAMPS = ['earlier_digest', 'exact_through'];

function canonical(row: object): string {
  return JSON.stringify(row, (name, value) => {
    if (OBSERVATION_STAMPS.includes(name) || (name === ADDED_COLUMN && value === ADDED_VALUE))
      return undefined;
    if (typeof value === 'bigint') return `${value}n`;
    const isRecord = value && typeof value === 'object' && !Array.isArray(value);
    return isRecord ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
  });
}

/** Every derived table, and every column of the log. `historyThrough` says which events count as backfilled. */
export async function tablesOf(harness: Harness, historyThrough?: number): Promise<Tables> {
  // No two runs store an event at the same time, so all that must hold of that is that it was in this run.
  const log = (await allEvents(harness.database)).map((row) => ({
    ...row,
    ...(historyThrough && { backfilled: row.ledger <= historyThrough }),
    created_at: row.created_at.getTime() >= performance.timeOrigin && row.created_at.getTime() <= Date.now(),
  }));
  const tables = Object.entries({ ...(await harness.snapshot()), events: log });
  return Object.fromEntries(tables.map(([name, rows]) => [name, rows.map(canonical)]));
}

/** What tells one webhook from another, in any run. */
export function webhookName(body: { event_id?: string; type?: string; data?: unknown }): string {
  if (body.event_id) return body.event_id;
  const { event_id, invoice } = (body.data ?? {}) as { event_id?: string; invoice?: { id: unknown } };
  // A change to an invoice is announced once, by its event or by a read that shows it first.
  return `${body.type} ${invoice?.id ?? event_id}`;
}

/** History notifies no one, and to a plugin that joins late, so is whatever the log may hold by then. */
function silentThrough({ latePlugins, steps, firstTip }: Plan, plugin: string): number {
  if (!latePlugins.includes(plugin)) return firstTip;
  // An upgrade is noticed by a poll, so its notification does not bear its own ledger.
  return plugin === 'specs' ? Infinity : steps.find(({ action }) => action === 'sigkill')!.tip;
}

/** Plays the chain to its end, and indexes it in one batch with nothing going wrong. */
export async function undisturbedRun(plan: Plan, chain: HostileChain): Promise<Outcome> {
  const webhooks: string[] = [];
  const optionalWebhooks: string[] = [];
  const listener = definePlugin({
    name: 'listener',
    version: 1,
    setup({ sink }) {
      sink({
        name: 'webhooks',
        async write({ events, notifications }) {
          for (const event of events) if (event.event_name === 'transfer') webhooks.push(event.event_id);
          for (const { plugin, name, ledger, payload } of notifications) {
            const list = ledger > silentThrough(plan, plugin) ? webhooks : optionalWebhooks;
            list.push(webhookName({ type: `${plugin}.${name}`, data: payload }));
          }
        },
      });
    },
  });
  const plugins = [...configured(indexingEntries(plan)), listener];
  // An archive changes what retention prunes. No ledger is old enough to move to this one.
  const location = mkdtempSync(join(tmpdir(), 'starwake-'));
  const archive =
    plan.archiveAfterLedgers === undefined ? undefined : { location, afterLedgers: LAST_LEDGER };
  const harness = await createHarness({ chain, plugins, archive, retentionLedgers: plan.retentionLedgers });
  try {
    await harness.sync();
    chain.playTo(LAST_LEDGER);
    await harness.sync();
    // This run began on an empty chain, while the disturbed one finds ledgers up to its first tip.
    return { tables: await tablesOf(harness, plan.firstTip), webhooks, optionalWebhooks };
  } finally {
    await harness.close();
    rmSync(location, { recursive: true });
  }
}

function without(items: readonly string[], others: readonly string[]): string[] {
  const known = new Set(others);
  return items.filter((item) => !known.has(item));
}

function describe(subject: string, verb: string, items: readonly string[]): string[] {
  return items.length > 0 ? [`${subject} ${verb} ${items.length}, such as ${items[0]!.slice(0, 1500)}`] : [];
}

export function tableDifferences(expected: Tables, actual: Tables): string[] {
  return Object.entries(expected).flatMap(([name, rows]) => [
    ...describe(`The table ${name}`, 'lacks', without(rows, actual[name] ?? [])),
    ...((actual[name]?.length ?? 0) === new Set(actual[name]).size
      ? []
      : [`The table ${name} has a row twice.`]),
    ...describe(`The table ${name}`, 'has an extra', without(actual[name] ?? [], rows)),
  ]);
}

export function webhookDifferences(
  { webhooks, optionalWebhooks }: Outcome,
  handled: readonly string[],
): string[] {
  const times = (names: readonly string[], name: string) => names.filter((other) => other === name).length;
  const due = [...webhooks, ...optionalWebhooks];
  // A poll may find a change that the undisturbed run, in its one batch, never saw.
  const repeated = handled.filter((name) => times(handled, name) > Math.max(1, times(due, name)));
  return [
    ...describe('The webhook receiver', 'lacks', without(webhooks, handled)),
    ...describe('The webhook receiver', 'has handled twice', [...new Set(repeated)]),
  ];
}
