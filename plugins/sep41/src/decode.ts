import { addressOf, type ContractEvent, type Row, toValue } from '@starwake/core';
import type { xdr } from '@stellar/stellar-sdk';
import type { transfers } from './tables.js';

type Transfer = Row<typeof transfers>;
type Kind = Transfer['kind'];
type MuxedId = Pick<Transfer, 'to_muxed_id' | 'to_muxed_id_type'>;

export type Movement = MuxedId & Pick<Transfer, 'kind' | 'from_addr' | 'to_addr' | 'amount'>;

export interface Approval {
  owner: string;
  spender: string;
  amount: bigint;
  liveUntilLedger: number;
}

/** These name one NFT or one position in a pool, so an amount beside them is no sum of fungible tokens. */
const NON_FUNGIBLE_KEYS = ['token_id', 'tick_lower'];

/** The asset that an event claims to be of. Anyone can claim any. */
export function claimedAsset({ scTopics, topics }: ContractEvent): string | null {
  return scTopics.length > 1 && scTopics.at(-1)?.type === 'scvString' ? (topics.at(-1) as string) : null;
}

/** An event's data by name, in the original form or as a Map, to which SEP-41 lets a token add any key. */
function fieldsOf(data: xdr.ScVal): ReadonlyMap<unknown, xdr.ScVal | undefined> {
  if (data.type !== 'scvMap') return new Map([['amount', data]]);
  const fields = new Map((data.map ?? []).map(({ key, val }) => [toValue(key), val]));
  return NON_FUNGIBLE_KEYS.some((key) => fields.has(key)) ? new Map() : fields;
}

function amountOf(value: xdr.ScVal | undefined): bigint | null {
  return value?.type === 'scvI128' ? (toValue(value) as bigint) : null;
}

function muxedIdOf(value: xdr.ScVal | undefined): MuxedId {
  switch (value?.type) {
    case 'scvU64':
      return { to_muxed_id: String(value.value), to_muxed_id_type: 'id' };
    case 'scvBytes':
      return { to_muxed_id: toValue(value) as string, to_muxed_id_type: 'hash' };
    case 'scvString': {
      const text = toValue(value) as string;
      const isSpelled = Buffer.from(text).equals(value.str.bytes);
      return { to_muxed_id: text, to_muxed_id_type: isSpelled ? 'text' : 'text_hex' };
    }
    default:
      return { to_muxed_id: null, to_muxed_id_type: null };
  }
}

/**
 * Older tokens put their admin before the subject of a mint or a clawback. They have a bare amount, and no
 * further topic but the asset. In any other event, a second address is a topic that the token has added.
 */
function namesAdmin(event: ContractEvent): boolean {
  const length = claimedAsset(event) === null ? 3 : 4;
  const { scValue, scTopics } = event;
  return scValue.type === 'scvI128' && scTopics.length === length && scTopics[2]?.type === 'scvAddress';
}

/** Null for look-alikes, such as an NFT's transfer or a pool's mint. Topics may follow the standard ones. */
export function decodeMovement(event: ContractEvent, kind: Kind): Movement | null {
  const fields = fieldsOf(event.scValue);
  const amount = amountOf(fields.get('amount'));
  const [first, second] = [addressOf(event.scTopics[1]), addressOf(event.scTopics[2])];
  if (amount === null || !first || (kind === 'transfer' && !second)) return null;

  const subject = kind === 'transfer' || (kind !== 'burn' && namesAdmin(event)) ? second : first;
  const hasRecipient = kind === 'transfer' || kind === 'mint';
  return {
    kind,
    from_addr: kind === 'transfer' ? first : kind === 'mint' ? null : subject,
    to_addr: hasRecipient ? subject : null,
    amount,
    ...muxedIdOf(hasRecipient ? fields.get('to_muxed_id') : undefined),
  };
}

/** An issuer holds none of its own asset. Before protocol 23, its mints and burns were called transfers. */
export function withIssuer(movement: Movement, asset: string | null): Movement {
  const issuer = asset?.split(':')[1];
  const { kind, from_addr: from, to_addr: to } = movement;
  if (kind !== 'transfer' || from === to) return movement;
  if (from === issuer) return { ...movement, kind: 'mint', from_addr: null };
  return to === issuer ? { ...movement, kind: 'burn', to_addr: null } : movement;
}

export function decodeApproval({ scTopics, scValue }: ContractEvent): Approval | null {
  const [owner, spender] = [addressOf(scTopics[1]), addressOf(scTopics[2])];
  const fields = fieldsOf(scValue);
  const [allowed, ledger, extra] =
    scValue.type === 'scvVec' ? (scValue.vec ?? []) : [fields.get('amount'), fields.get('live_until_ledger')];
  const amount = amountOf(allowed);
  if (!owner || !spender || amount === null || ledger?.type !== 'scvU32' || extra) return null;
  return { owner, spender, amount, liveUntilLedger: ledger.value };
}
