import type { ContractEvent } from '@starwake/core';
import { address, amount, each, struct } from './shapes.js';

/** The events of the same operation that come before this one, the nearest first. */
export function before(event: ContractEvent): ContractEvent[] {
  return event.operation.filter(({ id }) => id < event.id).reverse();
}

/** What the same contract emits later in the operation, in order. */
export function laterOwn(event: ContractEvent): ContractEvent[] {
  return event.operation.filter(({ id, contractId }) => id > event.id && contractId === event.contractId);
}

const amountField = struct({ amount });

/** A share token's mint or burn. Older tokens put their admin before the holder. */
export function shareMovement(
  event: ContractEvent,
  name: 'mint' | 'burn',
): { holder: string; shares: bigint } | undefined {
  if (event.name !== name) return undefined;
  const holder = each(address, event.scTopics.slice(1))?.at(-1);
  const shares = amount(event.scValue) ?? amountField(event.scValue)?.amount;
  return holder !== undefined && shares !== undefined ? { holder, shares } : undefined;
}
