import { addressOf, type ContractEvent, isList, isRecord, type Row } from '@starwake/core';
import type { xdr } from '@stellar/stellar-sdk';
import type { transfers } from './tables.js';

type Kind = Row<typeof transfers>['kind'];

export interface Movement {
  from: string | null;
  to: string | null;
  amount: bigint;
  muxedId: string | null;
}

export interface Approval {
  owner: string;
  spender: string;
  amount: bigint;
  liveUntilLedger: number;
}

/** The asset that an event claims to be of. Anyone can claim any. */
export function claimedAsset({ scTopics, topics }: ContractEvent): string | null {
  return scTopics.length > 1 && scTopics.at(-1)?.type === 'scvString' ? (topics.at(-1) as string) : null;
}

/** The topics between the name and the asset. Empty unless all of them are addresses. */
function partiesOf(event: ContractEvent): string[] {
  const parties = event.scTopics.slice(1, claimedAsset(event) === null ? undefined : -1).map(addressOf);
  return parties.includes(null) ? [] : (parties as string[]);
}

/** The types of a struct's fields or a tuple's items, such as `"amount":scvI128`. */
function shapeOf({ scValue, value }: ContractEvent): string {
  if (scValue.type === 'scvVec') return (scValue.vec ?? []).map(({ type }) => type).join();
  if (scValue.type !== 'scvMap' || !isRecord(value)) return scValue.type;
  const names = Object.keys(value);
  return (scValue.map as xdr.ScMapEntry[])
    .map(({ val }, position) => `${JSON.stringify(names[position])}:${val.type}`)
    .sort()
    .join();
}

const MOVEMENT_MAP = /^"amount":scvI128(,"to_muxed_id":scv(U64|String|Bytes|Void))?$/;

/** Null for look-alikes, such as an NFT's transfer or a pool's mint. */
export function decodeMovement(event: ContractEvent, kind: Kind): Movement | null {
  const { value } = event;
  const isBare = event.scValue.type === 'scvI128';
  if (!isBare && !(isRecord(value) && MOVEMENT_MAP.test(shapeOf(event)))) return null;
  const parties = partiesOf(event);
  // Older tokens put their admin before the subject of a mint or a clawback.
  const counts = kind === 'transfer' ? [2] : kind === 'burn' ? [1] : [1, 2];
  if (!counts.includes(parties.length)) return null;

  const subject = parties.at(-1) as string;
  const fields = (isBare ? { amount: value } : value) as {
    amount: bigint;
    to_muxed_id?: bigint | string | null;
  };
  return {
    from: kind === 'transfer' ? (parties[0] as string) : kind === 'mint' ? null : subject,
    to: kind === 'transfer' || kind === 'mint' ? subject : null,
    amount: fields.amount,
    muxedId: fields.to_muxed_id?.toString() ?? null,
  };
}

export function decodeApproval(event: ContractEvent): Approval | null {
  const [owner, spender, extra] = partiesOf(event);
  if (!owner || !spender || extra) return null;
  const { value } = event;
  const shape = shapeOf(event);
  const isTuple = isList(value) && shape === 'scvI128,scvU32';
  const isStruct = isRecord(value) && shape === '"amount":scvI128,"live_until_ledger":scvU32';
  if (!isTuple && !isStruct) return null;
  const [amount, liveUntilLedger] = isRecord(value)
    ? [value.amount, value.live_until_ledger]
    : (value as unknown[]);
  return { owner, spender, amount: amount as bigint, liveUntilLedger: liveUntilLedger as number };
}
