import { lookup } from 'node:dns/promises';
import http from 'node:http';
import https from 'node:https';
import type { Options } from '../options.js';
import type { Message } from './message.js';
import { guardedLookup, refusalOf, type Resolver } from './target-guard.js';

const MAX_RESPONSE_BYTES = 64 * 1024;
/** Under the five seconds after which many servers close an idle connection. */
const IDLE_MS = 4000;

type PosterOptions = Pick<Options, 'allowPrivateTargets' | 'timeoutSeconds' | 'connectTimeoutSeconds'>;

function faultOf(status: number): string | null {
  if (status >= 200 && status < 300) return null;
  return status >= 300 && status < 400 ? `HTTP ${status}; redirects are not followed` : `HTTP ${status}`;
}

function describe(error: unknown): string {
  if (error instanceof AggregateError) return describe(error.errors[0]);
  return (error instanceof Error ? error.message : String(error)).replace(/\p{Cc}/gu, ' ').slice(0, 500);
}

/** Makes the HTTP requests, on connections of its own that have all passed the guard. */
export class Poster {
  private readonly plain: http.Agent;
  private readonly secure: https.Agent;

  constructor(
    private readonly options: PosterOptions,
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
      return refusal ?? faultOf(await this.exchange(url, message));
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
