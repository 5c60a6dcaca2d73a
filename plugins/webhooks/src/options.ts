import type { FromSchema } from '@starwake/core';
import { kinds } from './tables.js';

/** What a subscription is made of, in a request and in the config. */
export const subscriptionFields = {
  url: { type: 'string', format: 'url', maxLength: 2000, description: 'Where to POST.' },
  kind: { type: 'string', enum: kinds, default: 'event' },
  contract_id: { type: 'string', format: 'contract', description: 'Only this contract.' },
  event_name: {
    type: 'string',
    minLength: 1,
    maxLength: 256,
    pattern: '^[^\\u0000]*$',
    description: 'Only events, or notifications, of this name.',
  },
  starting_seq: {
    type: 'integer',
    minimum: 0,
    maximum: Number.MAX_SAFE_INTEGER,
    description: 'Every event after this `seq`, history included. Without it, what comes next.',
  },
} as const;

const count = { type: 'integer', minimum: 1, maximum: 10_000, affectsRows: false } as const;
const seconds = { type: 'number', exclusiveMinimum: 0, maximum: 3600, affectsRows: false } as const;

export const optionsSchema = {
  type: 'object',
  properties: {
    subscriptions: {
      type: 'array',
      default: [],
      affectsRows: false,
      items: {
        type: 'object',
        additionalProperties: false,
        properties: {
          ...subscriptionFields,
          name: {
            type: 'string',
            description: 'Keeps its queue and history, whatever else changes.',
          },
          secret: { type: 'string', minLength: 16, maxLength: 256, secret: true },
        },
        required: ['url', 'secret'],
      },
    },
    allowPrivateTargets: { type: 'boolean', default: false, affectsRows: false },
    encryptionKey: { type: 'string', minLength: 16, secret: true, affectsRows: false },
    previousEncryptionKey: { type: 'string', minLength: 16, secret: true, affectsRows: false },
    maxAttempts: { ...count, default: 12 },
    retrySeconds: { ...seconds, default: 5, description: 'The first wait. Each is three times the last.' },
    failureThreshold: { ...count, default: 10, description: 'Deliveries in a row that run out of attempts.' },
    timeoutSeconds: { ...seconds, default: 10 },
    connectTimeoutSeconds: { ...seconds, default: 5 },
    concurrency: { ...count, default: 100 },
    concurrencyPerHost: { ...count, default: 5 },
    retentionDays: { type: 'number', minimum: 0, maximum: 36_500, default: 0, affectsRows: false },
  },
} as const;

export type Options = FromSchema<typeof optionsSchema>;

export const variables: Readonly<Record<string, keyof Options>> = {
  RETENTION_DAYS: 'retentionDays',
  WEBHOOK_ALLOW_PRIVATE_TARGETS: 'allowPrivateTargets',
  WEBHOOK_ENCRYPTION_KEY: 'encryptionKey',
  WEBHOOK_PREVIOUS_ENCRYPTION_KEY: 'previousEncryptionKey',
  WEBHOOK_MAX_ATTEMPTS: 'maxAttempts',
  WEBHOOK_RETRY_SECS: 'retrySeconds',
  WEBHOOK_FAILURE_THRESHOLD: 'failureThreshold',
  WEBHOOK_TOTAL_TIMEOUT_SECS: 'timeoutSeconds',
  WEBHOOK_CONNECT_TIMEOUT_SECS: 'connectTimeoutSeconds',
  WEBHOOK_MAX_CONCURRENT_DELIVERIES: 'concurrency',
  WEBHOOK_MAX_CONCURRENT_PER_HOST: 'concurrencyPerHost',
};
