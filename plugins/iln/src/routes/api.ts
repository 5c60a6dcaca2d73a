import type { Chain, Database, Routes } from '@starwake/core';

/** What every group of routes is given. */
export interface Api {
  readonly get: Routes['get'];
  readonly database: Database;
  readonly chain: Chain;
  /** The query parameter that picks a deployment, since each counts its invoices from 1. */
  readonly contract: {
    readonly type: 'string';
    readonly enum: readonly string[];
    readonly default: string;
    readonly description: string;
  };
  readonly ttlSeconds: number;
  /** For answers that any invoice can change. */
  readonly listCache: { readonly ttlSeconds: number; tags(): readonly string[] };
}

export const addressParams = { address: { type: 'string', format: 'address' } } as const;

export const invoiceId = { type: 'integer', minimum: 1 } as const;

export const tokenFilter = {
  token: { type: 'string', format: 'contract', description: 'Only the invoices in this token.' },
} as const;
