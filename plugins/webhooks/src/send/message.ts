import { createHmac } from 'node:crypto';
import type { Delivery } from '../tables.js';

export interface Message {
  readonly headers: Readonly<Record<string, string>>;
  readonly body: string;
}

/** Signs a body both ways. `attempts` counts those made before this one. */
export function signedMessage(
  { id, subscription_id, type, attempts }: Pick<Delivery, 'id' | 'subscription_id' | 'type' | 'attempts'>,
  body: string,
  secret: string,
  now = new Date(),
): Message {
  const sign = (text: string): Buffer => createHmac('sha256', secret).update(text).digest();
  // Unlike the bare number, this stays unique when several databases send to one receiver.
  const messageId = `msg_${subscription_id.replaceAll('-', '')}_${id}`;
  const timestamp = String(Math.floor(now.getTime() / 1000));
  const headers = {
    'Content-Type': 'application/json',
    'User-Agent': 'starwake-webhooks',
    'X-Lumenqraph-Signature': `sha256=${sign(body).toString('hex')}`,
    'X-Lumenqraph-Delivery-Id': String(id),
    'X-Lumenqraph-Timestamp': now.toISOString(),
    'X-Lumenqraph-Attempt': String(attempts),
    'X-Lumenqraph-Event': type.replace(/[^!-~]/g, '_').slice(0, 200),
    'webhook-id': messageId,
    'webhook-timestamp': timestamp,
    'webhook-signature': `v1,${sign(`${messageId}.${timestamp}.${body}`).toString('base64')}`,
  };
  return { headers, body };
}
