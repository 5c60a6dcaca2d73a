import type { Json, Page, StoredEvent } from '@starwake/core';

export type { Json };

/** A value as the API sends it: amounts and times are strings. */
export type Serialized<T> = T extends bigint | Date
  ? string
  : T extends Json
    ? T
    : T extends object
      ? { readonly [K in keyof T]: Serialized<T[K]> }
      : T;

export type Row = Readonly<Record<string, Json>>;

export type ChainEvent = Serialized<StoredEvent>;

/** A page of a list, with what some routes add to say how much of the truth it is. */
export interface ListPage<Item = Row> extends Page<Item> {
  readonly complete?: boolean;
  /** The ledger from which the list is whole. Null if its subject is not followed. */
  readonly since_ledger?: number | null;
}

export function isRecord(value: Json | undefined): value is Row {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
