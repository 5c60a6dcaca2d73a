import { type ContractEvent, shape } from '@starwake/core';
import type { xdr } from '@stellar/stellar-sdk';

export interface Movement {
  readonly kind: 'mint' | 'transfer' | 'burn';
  readonly from: string | null;
  readonly to: string | null;
  readonly tokenId: string;
}

/** Who may move tokens, up to which ledger. Ledger 0 takes that back. */
export interface Permission {
  readonly owner: string;
  readonly spender: string;
  readonly untilLedger: number;
}

/** The names of the events that move one token. */
export const MOVEMENTS: readonly Movement['kind'][] = ['mint', 'transfer', 'burn'];

const unsigned = shape.oneOf<number | bigint>(shape.u32, shape.u64, shape.u128, shape.u256);

/** Two values that older contracts emit as a tuple, and newer ones as a struct. */
function pairOf({ scValue }: ContractEvent, ...names: [string, string]): readonly (xdr.ScVal | undefined)[] {
  const items = shape.items(scValue) ?? names.map((name) => shape.fields(scValue)?.[name]);
  return items.length === 2 ? items : [];
}

/** The topics after the name. Empty unless there are `count` of them, and the event has a contract. */
function argumentsOf({ contractId, scTopics: [name, ...rest] }: ContractEvent, count: number): xdr.ScVal[] {
  return contractId && shape.symbol(name) && rest.length === count ? rest : [];
}

/** The topics are those of a fungible token, so the data decides. A bare wide integer could be either. */
export function decodeMovement(event: ContractEvent, isKnownCollection = false): Movement | null {
  const kind = MOVEMENTS.find((name) => name === event.name);
  if (!kind) return null;
  const [first, last = first] =
    shape.each(shape.address, argumentsOf(event, kind === 'transfer' ? 2 : 1)) ?? [];
  const fields = shape.fields(event.scValue);
  if (!first || !last || fields?.amount) return null;
  const id = fields ? unsigned(fields.token_id) : (isKnownCollection ? unsigned : shape.u32)(event.scValue);
  if (id === undefined) return null;
  return {
    kind,
    from: kind === 'mint' ? null : first,
    to: kind === 'burn' ? null : last,
    tokenId: String(id),
  };
}

export function decodeRange(event: ContractEvent): { to: string; first: number; last: number } | null {
  const to = shape.address(argumentsOf(event, 1)[0]);
  const [first, last] = pairOf(event, 'from_token_id', 'to_token_id').map(shape.u32);
  return to && first !== undefined && last !== undefined && first <= last ? { to, first, last } : null;
}

function permissionOf(event: ContractEvent, topic: xdr.ScVal | undefined, name: string): Permission | null {
  const [whom, until] = pairOf(event, name, 'live_until_ledger');
  const [owner, spender, untilLedger] = [shape.address(topic), shape.address(whom), shape.u32(until)];
  return owner && spender && untilLedger !== undefined ? { owner, spender, untilLedger } : null;
}

export function decodeApproval(event: ContractEvent): (Permission & { readonly tokenId: string }) | null {
  const [approver, id] = argumentsOf(event, 2);
  const [permission, tokenId] = [permissionOf(event, approver, 'approved'), unsigned(id)?.toString()];
  return permission && tokenId ? { ...permission, tokenId } : null;
}

export function decodeOperator(event: ContractEvent): Permission | null {
  return permissionOf(event, argumentsOf(event, 1)[0], 'operator');
}
