import { xdr } from '@stellar/stellar-sdk';
import { takingTurns, type Watch } from '../base/waiting.js';
import type { CallSubscription, EntryChange, HandlerContext } from '../plugin/handlers.js';
import { type ContractEvent, type DecodedEvent, linkOperations } from '../stellar/events.js';
import type { Subject } from '../stellar/selectors.js';
import type { RawEntryChange } from '../stellar/source.js';
import { Subjects } from '../stellar/subjects.js';
import { type Call, decodeTransaction, type LedgerTransaction } from '../stellar/transactions.js';
import type { Changeset } from './changeset.js';
import { decodeFinding, numbered } from './findings.js';
import { callPlace, type Delivery, findingId, positionOf } from './position.js';
import { hasTopics } from './routing.js';
import { rowDeliveries } from './written-rows.js';

/** Which handler gets which input, in the order of handling. It also runs the preloads. */
export async function planDeliveries(changeset: Changeset, watch: Watch): Promise<Delivery[]> {
  const subjects = new Subjects(changeset.input.runs);
  const ofTransactions = await transactionDeliveries(changeset, subjects, watch);
  const ofEvents = await eventDeliveries(changeset, subjects, watch);
  const applied = ofTransactions.length === 0 ? ofEvents : [...ofTransactions, ...ofEvents].sort(byId);
  // The sort is stable, so within a ledger these come first, then entry changes, then findings.
  const own = [...applied, ...entryDeliveries(changeset, subjects), ...findingDeliveries(changeset)].sort(
    (a, b) => a.ledger - b.ledger,
  );
  const ofRows = await rowDeliveries(changeset);
  if (ofRows.length === 0) return own;
  return [...own, ...ofRows]
    .map((delivery) => ({ id: positionOf(delivery.ledger, delivery.stage, delivery.id), delivery }))
    .sort(byId)
    .map(({ delivery }) => delivery);
}

function byId({ id: a = '' }: Pick<Delivery, 'id'>, { id: b = '' }: Pick<Delivery, 'id'>): number {
  return a === b ? 0 : a < b ? -1 : 1;
}

async function eventDeliveries(changeset: Changeset, subjects: Subjects, watch: Watch): Promise<Delivery[]> {
  const { input, build, context } = changeset;
  const { plugin, routing } = build.projection;
  const { watching } = build;
  const seen: DecodedEvent[] = [];
  const about: Subject[] = [];
  for (const event of plugin.subscriptions.length > 0 ? input.events : []) {
    const subject = subjects.event(event.raw);
    if (event.undecodable || !routing.sees(subject, watching)) continue;
    seen.push(event);
    about.push(subject);
  }

  const matched = plugin.subscriptions.map((subscriber) => ({ subscriber, events: [] as ContractEvent[] }));
  const takers = seen.map((event, position) =>
    matched.filter(
      ({ subscriber }) =>
        hasTopics(subscriber, event) && routing.takes(subscriber, about[position] as Subject, watching),
    ),
  );
  // Only for the events that ask, since the log may happen to hold more for another plugin.
  const asking = new Set(
    seen.filter((_, position) => takers[position]?.some(({ subscriber }) => subscriber.transaction)),
  );
  const byHash = new Map(asking.size > 0 ? input.transactions.map((raw) => [raw.hash, raw]) : []);
  const transactionOf = (event: DecodedEvent): LedgerTransaction | null => {
    const raw = asking.has(event) ? byHash.get(event.raw.txHash) : undefined;
    return raw ? decodeTransaction(raw) : null;
  };

  const deliveries: Delivery[] = [];
  linkOperations(seen, asking.size > 0 ? transactionOf : undefined).forEach((event, position) => {
    const { ledger, closedAt, id } = event;
    for (const { subscriber, events } of takers[position] ?? []) {
      events.push(event);
      deliveries.push({
        ledger,
        stage: 'event',
        id,
        closedAt,
        handler: subscriber,
        input: event,
        deliver: () => subscriber.handler(event, context),
      });
    }
  });
  for (const { subscriber, events } of matched) {
    if (events.length > 0) await subscriber.preload?.(events, changeset.preloadContext);
    watch.pulse();
  }
  return deliveries;
}

function isAskedFor({ functions, failed, nested }: CallSubscription, call: Call): boolean {
  return (
    (call.successful || failed === true) &&
    (call.depth === 0 || nested === true) &&
    (functions?.includes(call.function) ?? true)
  );
}

async function transactionDeliveries(
  { input, build, context }: Changeset,
  subjects: Subjects,
  watch: Watch,
): Promise<Delivery[]> {
  const { plugin, routing } = build.projection;
  const { watching } = build;
  const endOfTurn = takingTurns();
  const deliveries: Delivery[] = [];
  for (const raw of input.transactions) {
    const subject = subjects.transaction(raw);
    const ofTransactions = plugin.transactionSubscriptions.filter((filter) =>
      routing.takes(filter, subject, watching),
    );
    const ofCalls = plugin.callSubscriptions.filter((filter) => routing.takes(filter, subject, watching));
    if (ofTransactions.length + ofCalls.length === 0) continue;
    const transaction = decodeTransaction(raw);
    const add = <Input extends object>(
      id: string,
      input: Input,
      handler: (input: Input, context: HandlerContext) => unknown,
    ): void =>
      void deliveries.push({
        ledger: raw.ledger,
        stage: 'event',
        id,
        closedAt: transaction.closedAt,
        handler,
        input,
        deliver: () => handler(input, context),
      });

    for (const { handler } of ofTransactions) add(transaction.id, transaction, handler);
    for (const call of transaction.calls) {
      for (const filter of ofCalls) {
        if (isAskedFor(filter, call) && routing.takes(filter, subjects.call(call), watching))
          add(callPlace(call.id), call, filter.handler);
      }
    }
    watch.pulse();
    await endOfTurn();
  }
  return deliveries;
}

function entryDeliveries({ input, build, context }: Changeset, subjects: Subjects): Delivery[] {
  const { plugin, routing } = build.projection;
  const { watching } = build;
  return input.changes.flatMap((raw) => {
    const subject = subjects.change(raw);
    return plugin.entrySubscriptions
      .filter((filter) => filter.types.includes(raw.type) && routing.takes(filter, subject, watching))
      .map(({ handler }): Delivery => ({
        ledger: raw.ledger,
        stage: 'entry',
        id: raw.key,
        closedAt: new Date(raw.closedAt),
        deliver: () => handler(decodeChange(raw), context),
      }));
  });
}

function findingDeliveries({ input, build, context }: Changeset): Delivery[] {
  return numbered(input).flatMap(({ ledger, poll: name, finding, ordinal }): Delivery[] => {
    const poll = build.plugin.polls.find((candidate) => candidate.name === name);
    return poll
      ? [
          {
            ledger,
            stage: 'finding',
            id: findingId(ordinal),
            deliver: () => poll.apply(decodeFinding(finding), context, ledger),
          },
        ]
      : [];
  });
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
