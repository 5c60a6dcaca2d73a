import { addressOf, type ContractEvent, toValue } from '@starwake/core';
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

const UNSIGNED = ['scvU32', 'scvU64', 'scvU128', 'scvU256'];

function idOf(value: xdr.ScVal | undefined): string | null {
  return value && UNSIGNED.includes(value.type) ? String(toValue(value) as bigint | number) : null;
}

function u32Of(value: xdr.ScVal | undefined): number | null {
  return value?.type === 'scvU32' ? value.value : null;
}

function field({ scValue }: ContractEvent, name: string): xdr.ScVal | undefined {
  if (scValue.type !== 'scvMap') return undefined;
  return scValue.map?.find(({ key }) => key.type === 'scvSymbol' && toValue(key) === name)?.val;
}

/** Two values that older contracts emit as a tuple, and newer ones as a struct. */
function pairOf(event: ContractEvent, ...names: [string, string]): (xdr.ScVal | undefined)[] {
  const { scValue } = event;
  if (scValue.type !== 'scvVec') return names.map((name) => field(event, name));
  return scValue.vec?.length === 2 ? scValue.vec : [];
}

/** The topics after the name, if there are so many. */
function argumentsOf({ scTopics: [name, ...rest] }: ContractEvent, count: number): xdr.ScVal[] {
  return name?.type === 'scvSymbol' && rest.length === count ? rest : [];
}

/** The topics are those of a fungible token, so the data decides. A bare wide integer could be either. */
export function decodeMovement(
  event: ContractEvent,
  kind: Movement['kind'],
  isKnownCollection: boolean,
): Movement | null {
  const parties = argumentsOf(event, kind === 'transfer' ? 2 : 1).map(addressOf);
  if (parties.length === 0 || parties.includes(null) || field(event, 'amount')) return null;
  const isBareId = event.scValue.type === 'scvU32' || isKnownCollection;
  const tokenId = idOf(field(event, 'token_id') ?? (isBareId ? event.scValue : undefined));
  if (tokenId === null) return null;
  return {
    kind,
    from: kind === 'mint' ? null : (parties[0] as string),
    to: kind === 'burn' ? null : (parties.at(-1) as string),
    tokenId,
  };
}

export function decodeRange(event: ContractEvent): { to: string; first: number; last: number } | null {
  const to = addressOf(argumentsOf(event, 1)[0]);
  const [first = null, last = null] = pairOf(event, 'from_token_id', 'to_token_id').map(u32Of);
  return to && first !== null && last !== null && first <= last ? { to, first, last } : null;
}

function permissionOf(event: ContractEvent, topic: xdr.ScVal | undefined, name: string): Permission | null {
  const [whom, until] = pairOf(event, name, 'live_until_ledger');
  const [owner, spender, untilLedger] = [addressOf(topic), addressOf(whom), u32Of(until)];
  return owner && spender && untilLedger !== null ? { owner, spender, untilLedger } : null;
}

export function decodeApproval(event: ContractEvent): (Permission & { tokenId: string }) | null {
  const [approver, id] = argumentsOf(event, 2);
  const tokenId = idOf(id);
  const permission = tokenId === null ? null : permissionOf(event, approver, 'approved');
  return permission && { ...permission, tokenId: tokenId as string };
}

export function decodeOperator(event: ContractEvent): Permission | null {
  return permissionOf(event, argumentsOf(event, 1)[0], 'operator');
}
