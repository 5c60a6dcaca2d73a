import type { Database } from '@starwake/core';
import { deliveries, type Delivery } from '../tables.js';

type Status = Delivery['status'];

interface History {
  deliveries: object[];
  summary: Record<Status, number>;
  next_cursor: string | null;
}

/** A page of a subscription's deliveries, newest first, with the counts of them all. */
export async function historyOf(
  database: Database,
  subscription_id: string,
  { status, ...page }: { status?: Status; limit: number; after?: string },
): Promise<History> {
  const table = database.table(deliveries);
  const count = (only: Status): Promise<number> => table.count({ where: { subscription_id, status: only } });
  const { data, next_cursor } = await table.list({
    ...page,
    where: { subscription_id, status },
    order: ['-id'],
  });
  return {
    deliveries: data.map((delivery) => {
      const { id, type, event_id, attempts, last_error, delivered_at, created_at } = delivery;
      const next_attempt_at = delivery.status === 'pending' ? delivery.next_attempt_at : null;
      const times = { next_attempt_at, delivered_at, created_at };
      return { id, type, event_id, status: delivery.status, attempts, last_error, ...times };
    }),
    summary: {
      delivered: await count('delivered'),
      failed: await count('failed'),
      pending: await count('pending'),
    },
    next_cursor,
  };
}
