import { setImmediate as nextTurn } from 'node:timers/promises';
import { xdr } from '@stellar/stellar-sdk';
import type { Watch } from '../base/waiting.js';
import type { EntryChange } from '../plugin/handlers.js';
import { type ContractEvent, type DecodedEvent, linkOperations } from '../stellar/events.js';
import type { RawEntryChange } from '../stellar/source.js';
import type { Changeset, Input } from './changeset.js';
import { decodeFinding } from './findings.js';
import type { Stage } from './position.js';

/** One call of the plugin's code. */
interface Delivery {
  readonly ledger: number;
  readonly stage: Stage;
  readonly id?: string;
  /** Absent for a finding, which comes after its ledger has ended. */
  readonly closedAt?: Date;
  deliver(): unknown;
}

/** Handlers that never wait would otherwise keep requests and timers from running. */
const TURN_MS = 5;

/** Runs a plugin's handlers over the input, into the changeset. It throws an error that names the plugin. */
export async function handle(changeset: Changeset, stop: AbortSignal): Promise<void> {
  const { input, build } = changeset;
  if (build.projection.hasDurableTables && input.events.length + input.changes.length > 0)
    await changeset.applied.load(changeset.range);
  let isAtLedger = false;
  const run = async (watch: Watch): Promise<void> => {
    changeset.onActivity = watch.pulse;
    const deliveries = await plan(changeset, input, watch);
    isAtLedger = true;
    await deliverAll(changeset, deliveries, watch);
    isAtLedger = false;
    changeset.moveTo(changeset.range.to, 'beforeWrite');
    const { beforeWrite } = changeset.build.plugin.hooks;
    if (!input.isPoll && beforeWrite.isUsed()) await beforeWrite.promise(changeset.range, changeset.context);
  };
  try {
    await changeset.build.plugin.call('handlers', stop, run, () => (isAtLedger ? changeset : {}));
  } finally {
    changeset.revoke();
  }
}

async function plan(changeset: Changeset, input: Input, watch: Watch): Promise<Delivery[]> {
  const { plugin, routing } = changeset.build.projection;
  const { watched } = changeset.build;
  const seen = input.events.filter((event) => !event.undecodable && routing.sees(event.raw, watched));
  const views = linkOperations(seen);
  const matched = plugin.subscriptions.map((subscriber) => ({ subscriber, events: [] as ContractEvent[] }));
  const deliveries: Delivery[] = [];

  views.forEach((event, position) => {
    for (const { subscriber, events } of matched) {
      if (!routing.matches(subscriber, seen[position] as DecodedEvent, watched)) continue;
      events.push(event);
      const { ledger, closedAt, id } = event;
      deliveries.push({
        ledger,
        stage: 'event',
        id,
        closedAt,
        deliver: () => subscriber.handler(event, changeset.context),
      });
    }
  });
  for (const raw of input.changes) {
    for (const subscriber of plugin.entrySubscriptions) {
      if (!subscriber.types.includes(raw.type) || !routing.takes(subscriber, raw, watched)) continue;
      const deliver = (): unknown => subscriber.handler(decodeChange(raw), changeset.context);
      deliveries.push({
        ledger: raw.ledger,
        stage: 'entry',
        id: raw.key,
        closedAt: new Date(raw.closedAt),
        deliver,
      });
    }
  }
  for (const { ledger, poll: name, finding } of input.findings) {
    const poll = plugin.polls.find((candidate) => candidate.name === name);
    if (poll)
      deliveries.push({
        ledger,
        stage: 'finding',
        deliver: () => poll.apply(decodeFinding(finding), changeset.context, ledger),
      });
  }

  for (const { subscriber, events } of matched) {
    if (events.length > 0) await subscriber.preload?.(events, changeset.preloadContext);
    watch.pulse();
  }
  // The sort is stable, so within a ledger events come first, then entry changes, then findings.
  return deliveries.sort((a, b) => a.ledger - b.ledger);
}

async function deliverAll(
  changeset: Changeset,
  deliveries: readonly Delivery[],
  watch: Watch,
): Promise<void> {
  const { ledgerEnd } = changeset.build.plugin.hooks;
  let turnEnds = performance.now() + TURN_MS;
  for (const [position, { ledger, stage, id, closedAt, deliver }] of deliveries.entries()) {
    changeset.assertOpen();
    changeset.moveTo(ledger, stage, id);
    const result = deliver();
    if (result !== undefined) await result;
    watch.pulse();

    const next = deliveries[position + 1];
    if (closedAt && ledgerEnd.isUsed() && (next?.ledger !== ledger || !next.closedAt)) {
      changeset.moveTo(ledger, 'ledgerEnd');
      await ledgerEnd.promise({ ledger, closedAt }, changeset.context);
    }
    if (performance.now() < turnEnds) continue;
    await nextTurn();
    turnEnds = performance.now() + TURN_MS;
  }
}

function decodeChange(raw: RawEntryChange): EntryChange {
  return {
    ledger: raw.ledger,
    closedAt: new Date(raw.closedAt),
    contractId: raw.contractId,
    type: raw.type,
    key: xdr.LedgerKey.fromXdr(raw.key, 'base64'),
    entry: raw.entry === null ? null : xdr.LedgerEntryData.fromXdr(raw.entry, 'base64'),
    created: raw.created === true,
    raw,
  };
}
