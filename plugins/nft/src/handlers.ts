import { type ContractEvent, eventFields, type HandlerContext, shape } from '@starwake/core';
import type { xdr } from '@stellar/stellar-sdk';
import type { tables } from './tables.js';

interface Movement {
  readonly kind: 'mint' | 'transfer' | 'burn';
  readonly from: string | null;
  readonly to: string | null;
  readonly tokenId: string;
}

/** Who may move tokens, up to which ledger. Ledger 0 takes that back. */
interface Permission {
  readonly owner: string;
  readonly spender: string;
  readonly untilLedger: number;
}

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
export function decodeMovement(
  event: ContractEvent,
  kind: Movement['kind'],
  isKnownCollection: boolean,
): Movement | null {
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

function decodeRange(event: ContractEvent): { to: string; first: number; last: number } | null {
  const to = shape.address(argumentsOf(event, 1)[0]);
  const [first, last] = pairOf(event, 'from_token_id', 'to_token_id').map(shape.u32);
  return to && first !== undefined && last !== undefined && first <= last ? { to, first, last } : null;
}

function permissionOf(event: ContractEvent, topic: xdr.ScVal | undefined, name: string): Permission | null {
  const [whom, until] = pairOf(event, name, 'live_until_ledger');
  const [owner, spender, untilLedger] = [shape.address(topic), shape.address(whom), shape.u32(until)];
  return owner && spender && untilLedger !== undefined ? { owner, spender, untilLedger } : null;
}

type Context = HandlerContext<typeof tables>;

export function move(event: ContractEvent, { kind, from, to, tokenId }: Movement, { db }: Context): void {
  const fields = eventFields(event);
  db.nftEvents.insert({ ...fields, token_id: tokenId, event_kind: kind, from_addr: from, to_addr: to });
  const { contract_id, event_id, ledger } = fields;
  // Replacing the whole row also ends any approval, as the contracts do.
  db.owners.upsert({ contract_id, token_id: tokenId, owner: to, event_id, ledger });
}

/** A few bytes of event can name billions of tokens, so only a small range gets a row for each. */
export async function mintRange(
  event: ContractEvent,
  context: Context,
  limits: { readonly maxRange: number; readonly maxRangeTokensPerLedger: number },
): Promise<void> {
  const range = decodeRange(event);
  if (!range) return;
  const { to, first, last } = range;
  const { db } = context;
  const { contractId: contract_id, ledger } = event;
  const size = last - first + 1;
  const budget = await db.rangeBudgets.get({ contract_id });
  const tokens = size + (budget?.ledger === ledger ? budget.tokens : 0);
  const expanded = size <= limits.maxRange && tokens <= limits.maxRangeTokensPerLedger;
  db.ranges.insert({
    ...eventFields(event),
    to_addr: to,
    from_token_id: first,
    to_token_id: last,
    expanded,
  });
  if (!expanded) return;
  db.rangeBudgets.upsert({ contract_id, ledger, tokens });
  for (let id = first; id <= last; id++)
    move(event, { kind: 'mint', from: null, to, tokenId: String(id) }, context);
}

export async function approve(event: ContractEvent, { db }: Context): Promise<void> {
  const [approver, id] = argumentsOf(event, 2);
  const token_id = unsigned(id)?.toString();
  const approval = permissionOf(event, approver, 'approved');
  if (!approval || !token_id) return;
  const isRevoked = approval.untilLedger === 0;
  const key = { contract_id: event.contractId, token_id };
  const changes = {
    approved: isRevoked ? null : approval.spender,
    approved_until_ledger: isRevoked ? null : approval.untilLedger,
  };
  await db.owners.update(key, changes);
  // The token may be in a range, which cannot be looked up from here.
  db.approvals.upsert({ ...key, ...changes, event_id: event.id });
}

export function approveOperator(event: ContractEvent, { db }: Context): void {
  const permission = permissionOf(event, argumentsOf(event, 1)[0], 'operator');
  if (!permission) return;
  const key = { contract_id: event.contractId, owner: permission.owner, operator: permission.spender };
  if (permission.untilLedger === 0) db.operators.delete(key);
  else
    db.operators.upsert({
      ...key,
      live_until_ledger: permission.untilLedger,
      event_id: event.id,
      ledger: event.ledger,
    });
}
