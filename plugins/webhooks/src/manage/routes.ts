import { type Database, HttpError, paging, type Routes, type Schema } from '@starwake/core';
import { subscriptionFields as fields } from '../options.js';
import { withIntake } from '../queue/outbox.js';
import { newSecret, standardSecret } from '../secrets.js';
import { type Subscription, subscriptions } from '../tables.js';
import { historyOf } from './history.js';
import { badRequest, type Changes, type Registry } from './registry.js';
import { viewOf } from './view.js';

const admin = { access: 'admin' } as const;
const one = { ...admin, params: { id: { type: 'string', description: "The webhook's UUID." } } } as const;

function orNull<const S extends Schema>(schema: S): { anyOf: [S, { type: 'null' }] } {
  return { anyOf: [schema, { type: 'null' }] };
}

function refuseIfConfigured({ id, configured }: Subscription): void {
  if (configured)
    throw new HttpError(409, 'conflict', `webhook ${id} is listed in the config; change it there`);
}

export function addRoutes(routes: Routes, database: Database, registry: Registry): void {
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
          ...fields,
          contract_id: orNull(fields.contract_id),
          event_name: orNull(fields.event_name),
          starting_seq: orNull(fields.starting_seq),
        },
        required: ['url'],
      },
    },
    async (request) => {
      const { url, kind, contract_id = null, event_name = null, starting_seq } = request.body;
      const settings = { url, kind, contract_id, event_name, starting_seq: starting_seq ?? undefined };
      const secret = newSecret();
      const created = await withIntake(database, (transaction) =>
        registry.create(transaction, settings, secret),
      );
      request.setHeader('Cache-Control', 'no-store');
      return { ...viewOf(created), secret, standard_secret: standardSecret(secret) };
    },
  );

  routes.get('/', { ...admin, summary: 'The subscriptions, newest first' }, async () =>
    (await registry.list()).map(viewOf),
  );

  routes.get('/:id', { ...one, summary: 'One subscription' }, async ({ params }) =>
    viewOf(await registry.get(params.id)),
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
          url: orNull(fields.url),
          contract_id: orNull(fields.contract_id),
          event_name: orNull(fields.event_name),
          starting_seq: orNull(fields.starting_seq),
          clear: { type: 'array', items: { type: 'string', enum: ['contract_id', 'event_name'] } },
        },
      },
    },
    ({ params, body: { clear = [], ...given } }) => {
      const changes = Object.fromEntries(
        Object.entries(given).filter(([, value]) => value !== null),
      ) as Changes;
      for (const filter of clear) changes[filter] = null;
      if (Object.keys(changes).length === 0)
        throw badRequest(
          'nothing to change; give active, url, contract_id, event_name, starting_seq or clear',
        );
      return registry.edit(params.id, async (transaction, subscription) => {
        refuseIfConfigured(subscription);
        return viewOf(await registry.change(transaction, subscription, changes));
      });
    },
  );

  routes.delete('/:id', { ...one, summary: 'Delete a subscription and its deliveries' }, ({ params }) =>
    registry.edit(params.id, async (transaction, subscription) => {
      refuseIfConfigured(subscription);
      await transaction(subscriptions.name).where({ id: subscription.id }).delete();
      return { deleted: subscription.id };
    }),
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
    async ({ params, query }) => historyOf(database, (await registry.get(params.id)).id, query),
  );

  routes.post(
    '/:id/redrive',
    {
      ...one,
      summary: 'Send failed deliveries again',
      query: { since: { type: 'string', format: 'date-time', description: 'Only those queued since.' } },
    },
    async ({ params, query: { since } }) => ({
      redriven: await registry.redrive(params.id, since === undefined ? undefined : new Date(since)),
    }),
  );

  routes.post(
    '/:id/reenable',
    { ...one, summary: 'Resume an auto-disabled subscription' },
    async ({ params }) => {
      await registry.reenable(params.id);
      return { reenabled: true };
    },
  );
}
