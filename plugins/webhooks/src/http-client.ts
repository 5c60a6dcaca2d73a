import { createHmac } from 'node:crypto';
import { lookup } from 'node:dns/promises';
import http from 'node:http';
import https from 'node:https';
import { idsOf } from './message-ids.js';
import type { Options } from './options.js';
import type { Delivery } from './tables.js';
import { guardedLookup, refusalOf, type Resolver } from './target-guard.js';

const MAX_RESPONSE_BYTES = 64 * 1024;
/** Under the five seconds after which many servers close an idle connection. */
const IDLE_MS = 4000;

type ClientOptions = Pick<Options, 'allowPrivateTargets' | 'timeoutSeconds' | 'connectTimeoutSeconds'>;

function statusError(status: number): string | null {
  if (status >= 200 && status < 300) return null;
  return status >= 300 && status < 400 ? `HTTP ${status}; redirects are not followed` : `HTTP ${status}`;
}

function describe(error: unknown): string {
  if (error instanceof AggregateError) return describe(error.errors[0]);
  return (error instanceof Error ? error.message : String(error)).replace(/\p{Cc}/gu, ' ').slice(0, 500);
}

/** Makes the HTTP requests, on connections of its own that have all passed the guard. */
export class HttpClient {
  private readonly plain: http.Agent;
  private readonly secure: https.Agent;

  constructor(
    private readonly options: ClientOptions,
    resolve: Resolver = (hostname) => lookup(hostname, { all: true }),
  ) {
    const agent = {
      keepAlive: true,
      timeout: IDLE_MS,
      lookup: guardedLookup(resolve, options.allowPrivateTargets),
    };
    this.plain = new http.Agent(agent);
    this.secure = new https.Agent(agent);
  }

  /** Gives null for a 2xx answer, and otherwise what went wrong. It never throws. */
  async post(target: string, message: Message): Promise<string | null> {
    try {
      const url = new URL(target);
      // A socket looks up no literal address, so those are checked here.
      const refusal = this.options.allowPrivateTargets ? undefined : refusalOf(url);
      return refusal ?? statusError(await this.exchange(url, message));
    } catch (error) {
      return describe(error);
    }
  }

  /** Ends the requests under way too. */
  close(): void {
    this.plain.destroy();
    this.secure.destroy();
  }

  /** The status alone decides. The body is read only to free the connection, and is kept nowhere. */
  private exchange(url: URL, { headers, body }: Message): Promise<number> {
    const { timeoutSeconds, connectTimeoutSeconds } = this.options;
    const [client, agent] = url.protocol === 'https:' ? [https, this.secure] : [http, this.plain];
    return new Promise((resolve, reject) => {
      let status: number | undefined;
      let failure = new Error('the connection closed without an answer');
      const request = client.request(url, { method: 'POST', agent, headers }, (response) => {
        status = response.statusCode;
        let received = 0;
        response.on('error', () => undefined);
        response.on('data', (chunk: Buffer) => {
          if ((received += chunk.length) > MAX_RESPONSE_BYTES) request.destroy();
        });
      });
      const overall = setTimeout(() => {
        request.destroy(new Error(`no answer in ${timeoutSeconds} s`));
      }, timeoutSeconds * 1000);
      const connecting = setTimeout(() => {
        if (request.socket?.connecting)
          request.destroy(new Error(`no connection in ${connectTimeoutSeconds} s`));
      }, connectTimeoutSeconds * 1000);
      request.on('error', (error) => (failure = error));
      request.on('close', () => {
        clearTimeout(overall);
        clearTimeout(connecting);
        if (status === undefined) reject(failure);
        else resolve(status);
      });
      request.end(body);
    });
  }
}

interface Message {
  readonly headers: Readonly<Record<string, string>>;
  readonly body: string;
}

/** Signs a body both ways. `attempts` counts those made before this one. */
export function signedMessage(delivery: Delivery, body: string, secret: string, now = new Date()): Message {
  const sign = (text: string): Buffer => createHmac('sha256', secret).update(text).digest();
  const { type, attempts } = delivery;
  const { messageId, deliveryId } = idsOf(delivery);
  const timestamp = String(Math.floor(now.getTime() / 1000));
  const headers = {
    'Content-Type': 'application/json',
    'User-Agent': 'starwake-webhooks',
    'X-Lumenqraph-Signature': `sha256=${sign(body).toString('hex')}`,
    'X-Lumenqraph-Delivery-Id': deliveryId,
    'X-Lumenqraph-Timestamp': now.toISOString(),
    'X-Lumenqraph-Attempt': String(attempts),
    'X-Lumenqraph-Event': type.replace(/[^!-~]/g, '_').slice(0, 200),
    'webhook-id': messageId,
    'webhook-timestamp': timestamp,
    'webhook-signature': `v1,${sign(`${messageId}.${timestamp}.${body}`).toString('base64')}`,
  };
  return { headers, body };
}
