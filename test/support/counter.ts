import {
  column,
  definePlugin,
  type EventHandler,
  type PluginDefinition,
  type SetupContext,
  table,
} from '@starwake/core';
import { contract, event, type Harness, sc } from '@starwake/testing';

export const [A, B] = [contract('a'), contract('b')];

export const add = (amount: bigint | number, to = A) => event(to, ['add'], sc.i128(amount));

export const totalsOf = (name: string) =>
  table(`${name}_totals`, {
    columns: { contract: column.address(), total: column.amount(), adds: column.integer() },
    primaryKey: ['contract'],
    indexes: [['-total']],
  });

/** A plugin that sums `add` events per contract. `after` runs once an event's row is written. */
export function counter(
  name = 'counter',
  { factor = 1n, contracts, after, setup, ...rest }: CounterOptions = {},
) {
  return definePlugin({
    name,
    version: 1,
    tables: { totals: totalsOf(name) },
    ...rest,
    setup(context) {
      context.subscribe({ contracts, topics: ['add'] }, async (event, handler) => {
        const row = await handler.db.totals.get({ contract: event.contractId });
        const total = (row?.total ?? 0n) + (event.value as bigint) * factor;
        handler.db.totals.upsert({ contract: event.contractId, total, adds: (row?.adds ?? 0) + 1 });
        await after?.(event, handler);
      });
      setup?.(context);
    },
  });
}

interface CounterOptions extends Partial<Pick<PluginDefinition, 'version' | 'requires' | 'core'>> {
  factor?: bigint;
  contracts?: string[];
  after?: EventHandler;
  setup?(context: SetupContext): void;
}

export async function totals(harness: Harness, name = 'counter') {
  return (await harness.rows(totalsOf(name))).map(({ total }) => total).sort((a, b) => Number(a - b));
}

export async function stateOf(harness: Harness, name = 'counter') {
  return (await harness.status()).plugins.find((plugin) => plugin.name === name);
}
