import { column, type Row, table } from '@starwake/core';

export const keys = table('api_keys', {
  description: 'API keys, known only by their hashes.',
  columns: {
    key_hash: column.text().describe('SHA-256, in hex.'),
    name: column.text(),
    tier: column.text().default('free'),
    rate_limit_per_min: column.integer().default(60).describe('0 is no limit.'),
    admin: column.boolean().default(false),
    revoked: column.boolean().default(false),
    created_at: column.createdAt(),
  },
  primaryKey: ['key_hash'],
  indexes: [{ name: 'idx_api_keys_active', columns: ['revoked', '-created_at'] }],
  durable: true,
});

export type ApiKey = Row<typeof keys>;
