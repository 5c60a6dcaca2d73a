import { xdr } from '@stellar/stellar-sdk';
import { takingTurns, type Watch } from '../base/waiting.js';
import type { HostedPlugin } from '../host/hosted-plugin.js';
import type { CallSubscription, EntryChange, HandlerContext } from '../plugin/handlers.js';
import { EventViews } from '../stellar/event-views.js';
import type { ContractEvent, DecodedEvent } from '../stellar/events.js';
import type { RawEntryChange } from '../stellar/source.js';
import { Subjects } from '../stellar/subjects.js';
import { type Call, decodeTransaction } from '../stellar/transactions.js';
import type { Changeset, Input } from './changeset.js';
import { decodeFinding, numbered } from './findings.js';
import { callPlace, type Delivery, findingId, positionOf } from './position.js';
import { hasTopics } from './routing.js';
import { rowDeliveries } from './written-rows.js';

/** Which handler gets which input, in the order of handling. It also runs the preloads. */
export async function planDeliveries(changeset: Changeset, input: Input, watch: Watch): Promise<Delivery[]> {
  const subjects = new Subjects(input.runs);
  const ofTransactions = await transactionDeliveries(changeset, input, subjects, watch);
  const ofEvents = await eventDeliveries(changeset, input, subjects, watch);
  const applied = ofTransactions.length === 0 ? ofEvents : [...ofTransactions, ...ofEvents].sort(byId);
  // The sort is stable, so within a ledger these come first, then entry changes, then findings.
  const own = [
    ...applied,
    ...entryDeliveries(changeset, input, subjects),
    ...findingDeliveries(changeset, input),
  ].sort((a, b) => a.ledger - b.ledger);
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

type Subscriber = HostedPlugin['subscriptions'][number];

/** A class, since there is one for nearly every event. */
class EventDelivery implements Delivery {
  readonly stage = 'event';

  constructor(
    readonly ledger: number,
    readonly id: string,
    readonly closedAt: Date,
    readonly handler: Subscriber,
    readonly position: number,
    private readonly views: EventViews,
    private readonly context: HandlerContext,
  ) {}

  get input(): ContractEvent {
    return this.views.at(this.position);
  }

  deliver(): unknown {
    return this.handler.handler(this.input, this.context);
  }
}

async function eventDeliveries(
  changeset: Changeset,
  input: Input,
  subjects: Subjects,
  watch: Watch,
): Promise<Delivery[]> {
  const { build, context } = changeset;
  const { plugin, routing } = build.projection;
  const { watching } = build;
  const seen: DecodedEvent[] = [];
  // Only the events that ask get theirs, since the log may happen to hold more for another plugin.
  const asking = new Set<number>();
  const byHash = new Map(input.transactions.map((raw) => [raw.hash, raw]));
  const views = new EventViews(seen, (position) => {
    const raw = asking.has(position) ? byHash.get(seen[position]?.raw.txHash ?? '') : undefined;
    return raw ? decodeTransaction(raw) : null;
  });

  const deliveries: EventDelivery[] = [];
  let closed = { ledger: 0, at: new Date(0) };
  for (const event of plugin.subscriptions.length > 0 ? input.events : []) {
    const { raw } = event;
    const subject = subjects.event(raw);
    if (event.undecodable || !routing.sees(subject, watching)) continue;
    const position = seen.push(event) - 1;
    if (raw.ledger !== closed.ledger) closed = { ledger: raw.ledger, at: new Date(raw.closedAt) };
    for (const subscriber of plugin.subscriptions) {
      if (!hasTopics(subscriber, event) || !routing.takes(subscriber, subject, watching)) continue;
      if (subscriber.transaction) asking.add(position);
      deliveries.push(new EventDelivery(raw.ledger, raw.id, closed.at, subscriber, position, views, context));
    }
  }

  for (const subscriber of plugin.subscriptions.filter(({ preload }) => preload)) {
    const own = deliveries.filter(({ handler }) => handler === subscriber);
    if (own.length > 0)
      await subscriber.preload?.(
        own.map(({ position }) => views.keep(position)),
        changeset.preloadContext,
      );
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
  { build, context }: Changeset,
  input: Input,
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
    const add = <Given extends object>(
      id: string,
      input: Given,
      handler: (input: Given, context: HandlerContext) => unknown,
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

function entryDeliveries({ build, context }: Changeset, input: Input, subjects: Subjects): Delivery[] {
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

function findingDeliveries({ build, context }: Changeset, input: Input): Delivery[] {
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
