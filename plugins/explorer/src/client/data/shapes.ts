export type Json = string | number | boolean | null | readonly Json[] | { readonly [key: string]: Json };

export type Row = Readonly<Record<string, Json>>;

export interface Page<Item> {
  readonly data: readonly Item[];
  readonly next_cursor: string | null;
}

export interface ChainEvent {
  readonly event_id: string;
  readonly contract_id: string;
  readonly ledger: number;
  readonly ledger_closed_at: string;
  readonly event_type: string;
  readonly event_name: string | null;
  readonly topics: readonly string[];
  readonly value: string;
  readonly decoded_topics: readonly Json[];
  readonly decoded_value: Json;
  readonly enriched: Json;
  readonly tx_hash: string;
  readonly in_successful_call: boolean;
  readonly undecodable: boolean;
}

export interface Column {
  readonly name: string;
  readonly kind: string;
  readonly description?: string;
  /** For an amount, the column that holds its token. */
  readonly token?: string;
  readonly values?: readonly string[];
}

export interface Table {
  readonly name: string;
  readonly plugin: string | null;
  readonly description: string | null;
  readonly streams: boolean;
  readonly columns: readonly Column[];
  readonly primary_key: readonly string[];
  readonly indexes: readonly { readonly columns: readonly string[] }[];
}

export interface PluginHealth {
  readonly name: string;
  readonly state: string;
  readonly cursor: number;
  readonly rebuild_cursor: number | null;
  readonly stale: boolean;
  readonly partial: boolean;
  readonly error: { readonly message: string; readonly event_id?: string | null } | null;
}

export interface Gap {
  readonly from: number;
  readonly to: number;
  readonly contracts: 'all' | readonly string[];
}

export interface Health {
  readonly status: 'ok' | 'degraded' | 'starting';
  readonly problems: readonly string[];
  readonly network: string | null;
  readonly last_processed_ledger?: number;
  readonly chain_tip_ledger?: number;
  readonly lag_ledgers?: number;
  readonly events_ingested_total?: number;
  readonly floor?: number;
  readonly gaps: readonly Gap[];
  readonly plugins: readonly PluginHealth[];
}

export function isRecord(value: Json | undefined): value is Row {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
