import { createHash } from 'node:crypto';
import type { Delivery } from './tables.js';

/** Made from what is delivered, since a restored database gives its row numbers out again. */
export function digestOf(subscriptionId: string, subject: string): string {
  return createHash('sha256').update(`${subscriptionId} ${subject}`).digest('hex').slice(0, 32);
}

/** The ids by which a receiver tells repeats. A delivery that was queued with no digest goes by its number. */
export function idsOf({ id, subscription_id, digest }: Pick<Delivery, 'id' | 'subscription_id' | 'digest'>): {
  messageId: string;
  /** Fits a signed 64-bit integer. */
  deliveryId: string;
} {
  if (digest === null)
    return { messageId: `msg_${subscription_id.replaceAll('-', '')}_${id}`, deliveryId: String(id) };
  return { messageId: `msg_${digest}`, deliveryId: String(BigInt(`0x${digest.slice(0, 16)}`) >> 1n) };
}
