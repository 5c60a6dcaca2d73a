import { extensionPoint, schemas, typed } from '@starwake/core';
import type { Adapter } from './adapter.js';

const adapterSchema = {
  type: 'object',
  properties: {
    protocol: { type: 'string', pattern: '^[a-z][a-z0-9_-]{0,31}$' },
    topics: { type: 'array', items: { type: 'string' }, minItems: 1 },
    factories: schemas.contracts,
  },
  required: ['protocol', 'topics', 'decode'],
} as const;

/** The protocols that `pools`, and every plugin that builds on it, can read. */
export const adapters = extensionPoint<Adapter>('pools.adapters', adapterSchema);

/** Pools, routers and factories for `pools` to follow and trust, beside its own `contracts`. */
export const namedContracts = extensionPoint<string>('pools.contracts', {
  ...schemas.contract,
  // They widen its subscriptions, which the host sees by itself.
  affectsRows: false,
});

/** The schema of an `adapters` option. */
export const adaptersOption = typed<readonly Adapter[]>({
  type: 'array',
  description: 'Adapters for other protocols, beside the built-in five.',
  items: adapterSchema,
});
