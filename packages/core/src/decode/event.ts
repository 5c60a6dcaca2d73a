import type { xdr } from '@stellar/stellar-sdk';
import type { RawEvent } from '../sources/source.js';
import type { Value } from './value.js';

/** An event as a handler sees it. */
export interface ContractEvent {
  /** The RPC's id. Its order as text is chain order. */
  readonly id: string;
  readonly contractId: string;
  readonly type: 'contract' | 'system';
  readonly ledger: number;
  readonly closedAt: Date;
  readonly txHash: string;
  /** The first topic, when it reads as text. */
  readonly name: string | null;
  readonly topics: readonly Value[];
  readonly value: Value;
  /** For telling apart what `topics` merges, such as an Address from a String that spells one. */
  readonly scTopics: readonly xdr.ScVal[];
  readonly scValue: xdr.ScVal;
  /** The event as it is stored, in base64 XDR. */
  readonly raw: RawEvent;
  /** Every event of the same operation within the plugin's scope, this one included, in chain order. */
  readonly operation: readonly ContractEvent[];
}
