import { column, type Row, table } from '@starwake/core';

export const kinds = ['event', 'upgrade', 'notification'] as const;

export const subscriptions = table('webhook_subscriptions', {
  description: 'Receivers, with their filters and signing secrets.',
  columns: {
    id: column.uuid(),
    url: column.text(),
    kind: column.oneOf(...kinds),
    contract_id: column.address().nullable(),
    event_name: column.text().nullable(),
    secret: column.text().describe('Empty when `encrypted_secret` holds it.'),
    encrypted_secret: column.text().nullable(),
    active: column.boolean().default(true),
    starting_seq: column.integer().default(0).describe('It gets the events after this `seq`.'),
    wants_history: column.boolean().default(false).describe('Its owner chose `starting_seq`.'),
    configured: column.boolean().default(false).describe('The config lists it.'),
    consecutive_failures: column.integer().default(0),
    auto_disabled_at: column.timestamp().nullable(),
    auto_disabled_reason: column.text().nullable(),
    created_at: column.createdAt(),
    name: column.text().nullable().describe('Its name in the config.'),
  },
  primaryKey: ['id'],
  indexes: [
    { name: 'idx_subs_filter', columns: ['active', 'contract_id', 'event_name'] },
    { name: 'idx_subs_auto_disabled', columns: ['auto_disabled_at'], whereNotNull: 'auto_disabled_at' },
  ],
  durable: true,
});

export const deliveries = table('webhook_deliveries', {
  description: 'The outbox, and the history of what has left it.',
  columns: {
    id: column.serial(),
    subscription_id: column.uuid().references(subscriptions.name, 'id'),
    event_id: column.text().nullable().references('events', 'event_id'),
    upgrade_id: column.integer().nullable(),
    notification_id: column.integer().nullable(),
    payload: column.text().nullable().describe('The body, unless it is an event of the log.'),
    type: column.text().default('contract.event'),
    status: column.oneOf('pending', 'delivered', 'failed').default('pending'),
    attempts: column.integer().default(0),
    last_error: column.text().nullable(),
    next_attempt_at: column.createdAt().describe('While it is being sent: when the claim on it lapses.'),
    delivered_at: column.timestamp().nullable(),
    created_at: column.createdAt(),
    digest: column
      .text()
      .nullable()
      .describe('Of the receiver and what it is sent. The ids in the headers come from it.'),
  },
  primaryKey: ['id'],
  indexes: [
    // The event comes first, so that pruning one finds its deliveries.
    { columns: ['event_id', 'subscription_id'], unique: true, whereNotNull: 'event_id' },
    { columns: ['notification_id', 'subscription_id'], unique: true, whereNotNull: 'notification_id' },
    { name: 'idx_deliveries_due', columns: ['status', 'subscription_id', 'next_attempt_at', 'id'] },
    { name: 'idx_deliveries_subscription', columns: ['subscription_id', 'id'] },
    { name: 'idx_deliveries_created', columns: ['created_at'] },
  ],
  durable: true,
});

export const replays = table('webhook_replays', {
  description: 'Stretches of the log that a `starting_seq` asked for, and that are yet to be queued.',
  columns: {
    subscription_id: column.uuid().references(subscriptions.name, 'id'),
    after_seq: column.integer(),
    through_seq: column.integer(),
  },
  primaryKey: ['subscription_id'],
  durable: true,
});

export const state = table('webhook_state', {
  description: 'One row: how far queueing has come. It is also the lock on queueing.',
  columns: {
    id: column.integer().default(1),
    last_seq: column.integer().default(0),
    last_upgrade_id: column.integer().default(0),
  },
  primaryKey: ['id'],
  durable: true,
});

export type Subscription = Row<typeof subscriptions>;
export type Delivery = Row<typeof deliveries>;
