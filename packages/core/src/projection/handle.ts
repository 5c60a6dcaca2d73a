import { setImmediate as nextTurn } from 'node:timers/promises';
import { xdr } from '@stellar/stellar-sdk';
import type { DecodedEvent } from '../decode/decoder.js';
import type { ContractEvent } from '../decode/event.js';
import { linkOperations } from '../decode/operations.js';
import type { Watch } from '../host/watchdog.js';
import type { EntryChange } from '../plugin/handlers.js';
import type { RawEntryChange } from '../sources/source.js';
import type { Draft } from './draft.js';
import { decodeFinding, type Finding } from './findings.js';
import type { UncommittedEntries } from './held-entries.js';
import type { Stage } from './position.js';

/** What happened in some ledgers, in chain order. It may hold more than the plugin subscribes to. */
export interface Input {
  readonly events: readonly DecodedEvent[];
  readonly changes: readonly RawEntryChange[];
  readonly findings: readonly Finding[];
  /** True for a poll's fresh findings, which are no batch of ledgers. */
  readonly isPoll?: boolean;
  /** The log lacks some of the plugin's input in these ledgers. */
  readonly isPartial?: boolean;
  /** The entry changes of a batch that is not in the log yet. */
  readonly uncommitted?: UncommittedEntries;
}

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
const TURN_MS = 20;

/** Runs a plugin's handlers over the input, into the draft. It throws an error that names the plugin. */
export async function handle(draft: Draft, stop: AbortSignal): Promise<void> {
  const { input, build } = draft;
  if (build.projection.hasDurableTables && input.events.length + input.changes.length > 0)
    await draft.applied.load(draft.range);
  let isAtLedger = false;
  const run = async (watch: Watch): Promise<void> => {
    draft.onActivity = watch.pulse;
    const deliveries = await plan(draft, input, watch);
    isAtLedger = true;
    await deliverAll(draft, deliveries, watch);
    isAtLedger = false;
    draft.moveTo(draft.range.to, 'beforeWrite');
    const { beforeWrite } = draft.build.plugin.hooks;
    if (!input.isPoll && beforeWrite.isUsed()) await beforeWrite.promise(draft.range, draft.context);
  };
  try {
    await draft.build.plugin.call('handlers', stop, run, () => (isAtLedger ? draft : {}));
  } finally {
    draft.revoke();
  }
}

async function plan(draft: Draft, input: Input, watch: Watch): Promise<Delivery[]> {
  const { plugin, routing } = draft.build.projection;
  const { watched } = draft.build;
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
        deliver: () => subscriber.handler(event, draft.context),
      });
    }
  });
  for (const raw of input.changes) {
    for (const subscriber of plugin.entrySubscriptions) {
      if (!subscriber.types.includes(raw.type) || !routing.takes(subscriber, raw, watched)) continue;
      const deliver = (): unknown => subscriber.handler(decodeChange(raw), draft.context);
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
        deliver: () => poll.apply(decodeFinding(finding), draft.context, ledger),
      });
  }

  for (const { subscriber, events } of matched) {
    if (events.length > 0) await subscriber.preload?.(events, draft.preloadContext);
    watch.pulse();
  }
  // The sort is stable, so within a ledger events come first, then entry changes, then findings.
  return deliveries.sort((a, b) => a.ledger - b.ledger);
}

async function deliverAll(draft: Draft, deliveries: readonly Delivery[], watch: Watch): Promise<void> {
  const { ledgerEnd } = draft.build.plugin.hooks;
  let turnEnds = performance.now() + TURN_MS;
  for (const [position, { ledger, stage, id, closedAt, deliver }] of deliveries.entries()) {
    draft.assertOpen();
    draft.moveTo(ledger, stage, id);
    const result = deliver();
    if (result !== undefined) await result;
    watch.pulse();

    const next = deliveries[position + 1];
    if (closedAt && ledgerEnd.isUsed() && (next?.ledger !== ledger || !next.closedAt)) {
      draft.moveTo(ledger, 'ledgerEnd');
      await ledgerEnd.promise({ ledger, closedAt }, draft.context);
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
    raw,
  };
}
