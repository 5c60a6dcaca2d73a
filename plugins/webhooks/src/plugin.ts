import { setTimeout as sleep } from 'node:timers/promises';
import { definePlugin, WakeUp } from '@starwake/core';
import { addRoutes, commands } from './admin.js';
import { applyConfig } from './configured.js';
import { addMetrics } from './metrics.js';
import { optionsSchema, variables } from './options.js';
import { advanceReplays, enqueue, pinUnsentEvents, pruneDeliveries } from './outbox.js';
import { SecretCipher } from './secrets.js';
import { Sender } from './sender.js';
import { SubscriptionStore } from './subscriptions.js';
import { deliveries, replays, state, subscriptions } from './tables.js';

const REPLAY_EVERY_MS = 1000;
/** Leaves the write lock to ingestion between the steps of a replay. */
const REPLAY_PAUSE_MS = 10;
const PRUNE_EVERY_MS = 600_000;

export const webhooks = definePlugin({
  name: 'webhooks',
  version: 1,
  description: 'Signed webhooks, delivered at least once.',
  options: optionsSchema,
  env: variables,
  tables: { subscriptions, deliveries, replays, state },
  commands,
  setup({ options, database, log, routes, hooks, metrics, sink, task }) {
    const cipher = new SecretCipher(options.encryptionKey, options.previousEncryptionKey);
    const store = new SubscriptionStore(database, options, cipher);
    const onOutcome = addMetrics(metrics, database);
    addRoutes(routes, database, store);
    pinUnsentEvents(hooks, database);

    hooks.start.tapPromise('config', async ({ roles }) => {
      if (roles.includes('ingest')) await applyConfig({ database, options, store, cipher, log });
    });

    sink({ name: 'outbox', from: 'now', write: (batch) => enqueue(database, batch) });

    task({
      name: 'send',
      role: 'worker',
      run: (signal) => new Sender({ database, options, cipher, log, onOutcome }).run(signal),
    });

    async function replay(): Promise<boolean> {
      const advanced = await advanceReplays(database);
      if (advanced) await sleep(REPLAY_PAUSE_MS);
      return advanced;
    }
    task({
      name: 'replay',
      role: 'worker',
      run: (signal) => new WakeUp().repeat(replay, signal, REPLAY_EVERY_MS),
    });

    task({
      name: 'retention',
      role: 'worker',
      async run(signal) {
        if (options.retentionDays === 0) return;
        const prune = (): Promise<false> =>
          pruneDeliveries(database, options.retentionDays, signal).then(() => false);
        await new WakeUp().repeat(prune, signal, PRUNE_EVERY_MS);
      },
    });
  },
});
