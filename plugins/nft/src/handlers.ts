import { type ContractEvent, eventFields, type HandlerContext } from '@starwake/core';
import { decodeApproval, decodeOperator, decodeRange, type Movement } from './decode.js';
import type { tables } from './tables.js';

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
  const approval = decodeApproval(event);
  if (!approval) return;
  const isRevoked = approval.untilLedger === 0;
  const key = { contract_id: event.contractId, token_id: approval.tokenId };
  const changes = {
    approved: isRevoked ? null : approval.spender,
    approved_until_ledger: isRevoked ? null : approval.untilLedger,
  };
  await db.owners.update(key, changes);
  // The token may be in a range, which cannot be looked up from here.
  db.approvals.upsert({ ...key, ...changes, event_id: event.id });
}

export function approveOperator(event: ContractEvent, { db }: Context): void {
  const permission = decodeOperator(event);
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
