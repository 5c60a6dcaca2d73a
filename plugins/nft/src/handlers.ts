import type { ContractEvent, HandlerContext } from '@starwake/core';
import { decodeApproval, decodeOperator, decodeRange, type Movement } from './decode.js';
import type { tables } from './tables.js';

type Context = HandlerContext<typeof tables>;

export function move(event: ContractEvent, { kind, from, to, tokenId }: Movement, { db }: Context): void {
  const token = {
    contract_id: event.contractId,
    token_id: tokenId,
    event_id: event.id,
    ledger: event.ledger,
  };
  db.nftEvents.insert({
    ...token,
    event_kind: kind,
    from_addr: from,
    to_addr: to,
    tx_hash: event.txHash,
    ledger_closed_at: event.closedAt,
  });
  // Replacing the whole row also ends any approval, as the contracts do.
  db.owners.upsert({ ...token, owner: to });
}

/** A few bytes of event can ask for billions of rows, so both an event and a ledger have a limit. */
export async function mintRange(
  event: ContractEvent,
  context: Context,
  limits: { readonly maxRange: number; readonly maxRangeTokensPerLedger: number },
): Promise<void> {
  const range = decodeRange(event);
  if (!range) return;
  const { to, first, last } = range;
  const { db, log } = context;
  const size = last - first + 1;
  const earlier = await db.ranges.find({ ledger: event.ledger, expanded: true });
  const spent = earlier.reduce((sum, other) => sum + other.to_token_id - other.from_token_id + 1, 0);
  const exceeded =
    size > limits.maxRange
      ? 'maxRange'
      : spent + size > limits.maxRangeTokensPerLedger
        ? 'maxRangeTokensPerLedger'
        : null;
  db.ranges.insert({
    event_id: event.id,
    contract_id: event.contractId,
    to_addr: to,
    from_token_id: first,
    to_token_id: last,
    expanded: exceeded === null,
    ledger: event.ledger,
  });
  if (exceeded) {
    const message = `${event.contractId} mints ${size} tokens at once, which is past ${exceeded}. The range is in nft_ranges; raise that option to give its tokens rows.`;
    return log.warn({ eventId: event.id }, message);
  }
  for (let id = first; id <= last; id++)
    move(event, { kind: 'mint', from: null, to, tokenId: String(id) }, context);
}

export function approve(event: ContractEvent, { db }: Context): Promise<unknown> | undefined {
  const approval = decodeApproval(event);
  if (!approval) return undefined;
  const isRevoked = approval.untilLedger === 0;
  return db.owners.update(
    { contract_id: event.contractId, token_id: approval.tokenId },
    {
      approved: isRevoked ? null : approval.spender,
      approved_until_ledger: isRevoked ? null : approval.untilLedger,
    },
  );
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
