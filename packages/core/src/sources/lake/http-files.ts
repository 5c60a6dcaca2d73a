import { StarwakeError } from '../../errors.js';
import { pause } from '../../runtime/pause.js';
import { hideUrlSecrets } from '../../validation/redact.js';
import type { SourceEnvironment } from '../environment.js';
import { ATTEMPTS, Fault, retryDelay } from '../http/fault.js';
import { requestBytes } from '../http/request.js';

/** A bucket that may not be listed answers 403 for a file that it lacks. */
const MISSING = [403, 404, 410];

/** The files under one URL, with retries. */
export class HttpFiles {
  /** For logs; holds no secret. */
  readonly name: string;

  constructor(
    private readonly root: string,
    private readonly timeoutMs: number,
    private readonly environment: Pick<SourceEnvironment, 'log' | 'onTrouble'>,
  ) {
    this.name = hideUrlSecrets(root.replace(/\/$/, ''));
  }

  /** Null for a missing file. The root's query, which may be a signature, goes with every request. */
  async fetch(key: string, signal: AbortSignal, method: 'GET' | 'HEAD' = 'GET'): Promise<Buffer | null> {
    const url = new URL(this.root);
    url.pathname = `${url.pathname.replace(/\/+$/, '')}/${key}`;
    for (let failures = 1; ; failures++) {
      try {
        return await requestBytes(url.href, { method, timeoutMs: this.timeoutMs, signal });
      } catch (error) {
        if (!(error instanceof Fault)) throw error;
        if (MISSING.includes(error.code ?? 0)) return null;
        const message = `The lake ${this.name} ${error.message} for ${key || 'its index'}.`;
        if (error.kind === 'refusal')
          throw new StarwakeError('lake_refused', `${message} Check its URL and key.`);
        this.environment.onTrouble(message);
        if (failures >= ATTEMPTS) {
          const advice = `It failed ${failures} times in a row. Check that it is up.`;
          throw new StarwakeError('lake_unavailable', `${message} ${advice}`, { retryable: true });
        }
        this.environment.log.warn(`${message} Trying again.`);
        await pause(Math.max(retryDelay(failures), error.retryAfterMs), signal);
      }
    }
  }
}
