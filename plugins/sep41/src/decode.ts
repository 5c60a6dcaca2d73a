import { type ContractEvent, type ScFields, shape, toValue } from '@starwake/core';
import type { xdr } from '@stellar/stellar-sdk';
import type { Allowance, Transfer } from './tables.js';

type Kind = Transfer['kind'];
type MuxedId = Pick<Transfer, 'to_muxed_id' | 'to_muxed_id_type'>;

export type Movement = MuxedId & Pick<Transfer, 'kind' | 'from_addr' | 'to_addr' | 'amount'>;

export type Approval = Pick<Allowance, 'owner' | 'spender' | 'amount' | 'live_until_ledger'>;

/** The names of the events that move tokens. */
export const MOVEMENTS: readonly Kind[] = ['transfer', 'mint', 'burn', 'clawback'];

/** These name one NFT or one position in a pool, so an amount beside them is no sum of fungible tokens. */
const NON_FUNGIBLE_KEYS = ['token_id', 'tick_lower'];

/** The asset that an event claims to be of. Anyone can claim any. */
export function claimedAsset({ scTopics }: ContractEvent): string | undefined {
  return scTopics.length > 1 ? shape.string(scTopics.at(-1)) : undefined;
}

const mapFields = shape.fieldsBy(shape.text);

/** An event's data by name, in the original form or as a Map, to which SEP-41 lets a token add any key. */
function fieldsOf(data: xdr.ScVal): ScFields {
  const fields = mapFields(data) ?? { amount: data };
  return NON_FUNGIBLE_KEYS.some((key) => key in fields) ? {} : fields;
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
  const length = claimedAsset(event) === undefined ? 3 : 4;
  const { scValue, scTopics } = event;
  return scValue.type === 'scvI128' && scTopics.length === length && scTopics[2]?.type === 'scvAddress';
}

/** Null for look-alikes, such as an NFT's transfer or a pool's mint. Topics may follow the standard ones. */
export function decodeMovement(event: ContractEvent): Movement | null {
  const kind = MOVEMENTS.find((name) => name === event.name);
  if (!kind) return null;
  const fields = fieldsOf(event.scValue);
  const amount = shape.i128(fields.amount);
  const [first, second = null] = event.scTopics.slice(1, 3).map(shape.address);
  if (!event.contractId || amount === undefined || !first || (kind === 'transfer' && !second)) return null;
  const subject = kind === 'transfer' || (kind !== 'burn' && namesAdmin(event)) ? second : first;
  const hasRecipient = kind === 'transfer' || kind === 'mint';
  return {
    kind,
    from_addr: kind === 'transfer' ? first : kind === 'mint' ? null : subject,
    to_addr: hasRecipient ? subject : null,
    amount,
    ...muxedIdOf(hasRecipient ? fields.to_muxed_id : undefined),
  };
}

/** An issuer holds none of its own asset. Before protocol 23, its mints and burns were called transfers. */
export function withIssuer(movement: Movement, asset: string | null): Movement {
  const { kind, from_addr: from, to_addr: to } = movement;
  if (kind !== 'transfer' || from === to || !asset) return movement;
  if (asset.endsWith(from as string)) return { ...movement, kind: 'mint', from_addr: null };
  return asset.endsWith(to as string) ? { ...movement, kind: 'burn', to_addr: null } : movement;
}

export function decodeApproval({ contractId, scTopics, scValue }: ContractEvent): Approval | null {
  const [owner, spender] = scTopics.slice(1, 3).map(shape.address);
  const fields = fieldsOf(scValue);
  const terms = shape.items(scValue) ?? [fields.amount, fields.live_until_ledger];
  const [amount, live_until_ledger] = [shape.i128(terms[0]), shape.u32(terms[1])];
  if (!contractId || !owner || !spender || terms.length > 2) return null;
  if (amount === undefined || live_until_ledger === undefined) return null;
  return { owner, spender, amount, live_until_ledger };
}
