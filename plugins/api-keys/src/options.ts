import type { FromSchema } from '@starwake/core';

const flag = { type: 'boolean', default: false, affectsRows: false } as const;
const perMinute = { type: 'integer', maximum: 1_000_000_000, affectsRows: false } as const;

export const optionsSchema = {
  type: 'object',
  properties: {
    requireKey: { ...flag, description: 'Refuses callers who have no key.' },
    requireKeyForRpc: { ...flag, description: 'The same, where the RPC is called.' },
    anonymousLimit: { ...perMinute, default: 60, description: 'Requests a minute for an address.' },
    bulkLimit: { ...perMinute, default: 10, description: 'Bulk queries a minute for a caller.' },
    bulkAbove: {
      type: 'integer',
      minimum: 1,
      default: 500,
      affectsRows: false,
      description: 'A larger page is a bulk query.',
    },
    rpcLimit: { ...perMinute, default: 10, description: 'Requests a minute that call the RPC.' },
    redisTimeoutMs: { type: 'integer', minimum: 1, maximum: 60_000, default: 250, affectsRows: false },
    tiers: {
      type: 'object',
      additionalProperties: perMinute,
      affectsRows: false,
      description: 'Requests a minute that a new key of each tier gets.',
    },
  },
} as const;

export type Options = FromSchema<typeof optionsSchema>;

export const variables: Readonly<Record<string, keyof Options>> = {
  REQUIRE_API_KEY: 'requireKey',
  RPC_REQUIRE_API_KEY: 'requireKeyForRpc',
  ANON_RATE_LIMIT_PER_MIN: 'anonymousLimit',
  BULK_RATE_LIMIT_PER_MIN: 'bulkLimit',
  RPC_ROUTE_RATE_LIMIT_PER_MIN: 'rpcLimit',
};

export function tierLimits({ tiers }: Options): ReadonlyMap<string, number> {
  return new Map(Object.entries({ free: 600, pro: 6000, enterprise: 60_000, ...tiers }));
}
