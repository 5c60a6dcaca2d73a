import {
  type Command,
  type Database,
  HttpError,
  paging,
  type Routes,
  type Schema,
  StarwakeError,
  toJsonText,
} from '@starwake/core';
import { type Options, subscriptionFields } from './options.js';
import { withOutboxLock } from './outbox.js';
import { newSecret, SecretCipher, standardSecret } from './secrets.js';
import {
  badRequest,
  type Changes,
  historyOf,
  refuseIfConfigured,
  SubscriptionStore,
  viewOf,
} from './subscriptions.js';
import type { Subscription } from './tables.js';

const admin = { access: 'admin' } as const;
const one = { ...admin, params: { id: { type: 'string', description: "The webhook's UUID." } } } as const;

function orNull<const S extends Schema>(schema: S): { anyOf: [S, { type: 'null' }] } {
  return { anyOf: [schema, { type: 'null' }] };
}

export function addRoutes(routes: Routes, database: Database, store: SubscriptionStore): void {
  routes.post(
    '/',
    {
      ...admin,
      summary: 'Subscribe a receiver',
      description: 'The answer holds the signing secret, which is never shown again.',
      body: {
        type: 'object',
        // A misspelt filter would otherwise subscribe to everything.
        additionalProperties: false,
        properties: {
          ...subscriptionFields,
          contract_id: orNull(subscriptionFields.contract_id),
          event_name: orNull(subscriptionFields.event_name),
          starting_seq: orNull(subscriptionFields.starting_seq),
        },
        required: ['url'],
      },
    },
    async (request) => {
      const { url, kind, contract_id = null, event_name = null, starting_seq } = request.body;
      const settings = { url, kind, contract_id, event_name, starting_seq: starting_seq ?? undefined };
      await store.checkReplay(starting_seq);
      const secret = newSecret();
      const created = await withOutboxLock(database, (transaction) =>
        store.create(transaction, settings, secret),
      );
      request.setHeader('Cache-Control', 'no-store');
      return { ...viewOf(created), secret, standard_secret: standardSecret(secret) };
    },
  );

  routes.get('/', { ...admin, summary: 'The subscriptions, newest first' }, async () =>
    (await store.list()).map(viewOf),
  );

  routes.get('/:id', { ...one, summary: 'One subscription' }, async ({ params }) =>
    viewOf(await store.get(params.id)),
  );

  routes.patch(
    '/:id',
    {
      ...one,
      summary: 'Change a subscription',
      description: 'Null leaves a field as it is. `clear` removes filters.',
      body: {
        type: 'object',
        additionalProperties: false,
        properties: {
          active: orNull({ type: 'boolean' }),
          url: orNull(subscriptionFields.url),
          contract_id: orNull(subscriptionFields.contract_id),
          event_name: orNull(subscriptionFields.event_name),
          starting_seq: orNull(subscriptionFields.starting_seq),
          clear: { type: 'array', items: { type: 'string', enum: ['contract_id', 'event_name'] } },
        },
      },
    },
    async ({ params, body: { clear = [], ...given } }) => {
      const changes = Object.fromEntries(
        Object.entries(given).filter(([, value]) => value !== null),
      ) as Changes;
      for (const filter of clear) changes[filter] = null;
      if (Object.keys(changes).length === 0)
        throw badRequest(
          'nothing to change; give active, url, contract_id, event_name, starting_seq or clear',
        );
      await store.checkReplay(changes.starting_seq);
      return store.edit(params.id, async (transaction, subscription) => {
        refuseIfConfigured(subscription);
        return viewOf(await store.change(transaction, subscription, changes));
      });
    },
  );

  routes.delete(
    '/:id',
    { ...one, summary: 'Delete a subscription and its deliveries' },
    async ({ params }) => ({ deleted: await store.delete(params.id) }),
  );

  routes.get(
    '/:id/deliveries',
    {
      ...one,
      summary: "A subscription's deliveries, newest first",
      query: {
        status: { type: 'string', enum: ['pending', 'delivered', 'failed'] },
        limit: paging.limit,
        after: paging.after,
      },
    },
    async ({ params, query }) => historyOf(database, (await store.get(params.id)).id, query),
  );

  routes.post(
    '/:id/redrive',
    {
      ...one,
      summary: 'Send failed deliveries again',
      query: { since: { type: 'string', format: 'date-time', description: 'Only those queued since.' } },
    },
    async ({ params, query: { since } }) => ({
      redriven: await store.redrive(params.id, since === undefined ? undefined : new Date(since)),
    }),
  );

  routes.post(
    '/:id/reenable',
    { ...one, summary: 'Resume an auto-disabled subscription' },
    async ({ params }) => {
      await store.reenable(params.id);
      return { reenabled: true };
    },
  );
}

const list: Command<Options> = {
  usage: 'webhooks list',
  description: 'List the webhook subscriptions, one JSON object a line',
  async run({ database, options, print }) {
    for (const subscription of await new SubscriptionStore(database, options, new SecretCipher()).list()) {
      const { summary } = await historyOf(database, subscription.id, { limit: 1 });
      print(toJsonText({ ...viewOf(subscription), summary }));
    }
  },
};

function find(store: SubscriptionStore, id = ''): Promise<Subscription> {
  return store.get(id.trim()).catch((error: unknown) => {
    if (!(error instanceof HttpError)) throw error;
    throw new StarwakeError('invalid_argument', 'No webhook has that id. See "starwake webhooks list".');
  });
}

const redrive: Command<Options> = {
  usage: 'webhooks redrive <id>',
  description: 'Re-enable a subscription if it was auto-disabled, and queue its failed deliveries again',
  async run({ args, database, options, print }) {
    const store = new SubscriptionStore(database, options, new SecretCipher());
    const { id, auto_disabled_at } = await find(store, args.id);
    if (auto_disabled_at) await store.reenable(id);
    print(`Deliveries queued again: ${await store.redrive(id)}.`);
  },
};

const remove: Command<Options> = {
  usage: 'webhooks delete <id>',
  description: 'Delete a subscription and its deliveries',
  async run({ args, database, options, print }) {
    const store = new SubscriptionStore(database, options, new SecretCipher());
    const { id, configured } = await find(store, args.id);
    if (configured)
      throw new StarwakeError(
        'invalid_argument',
        'That webhook is in the config. Remove it there, and start once.',
      );
    print(`Deleted ${await store.delete(id)}.`);
  },
};

/** What a set-up with no admin key needs in order to recover. */
export const commands: readonly Command<Options>[] = [list, redrive, remove];
