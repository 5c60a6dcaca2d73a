import { ApiError, request } from './api.js';

function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

async function untilVisible(): Promise<void> {
  if (!document.hidden) return;
  await new Promise((resolve) => document.addEventListener('visibilitychange', resolve, { once: true }));
}

/** Runs `work` after each interval while the tab is in view. A failure waits for the next turn. */
export async function repeat(seconds: number, signal: AbortSignal, work: () => Promise<void>): Promise<void> {
  for (;;) {
    await pause(seconds * 1000);
    await untilVisible();
    if (signal.aborted) return;
    await work().catch(() => undefined);
  }
}

export interface Follower {
  /** The stream has begun, or begun again: whatever came before it must be loaded. */
  opened(): Promise<void> | void;
  /** One row, still as JSON text, since a busy stream sends more than is worth parsing. */
  received(json: string): void;
  removed?(): void;
  closed?(): void;
}

/**
 * Follows server-sent events through `fetch`, since `EventSource` cannot send a key. A hidden tab lets go
 * of its stream, because a browser has only six connections to a host.
 */
export async function follow(url: string, signal: AbortSignal, follower: Follower): Promise<void> {
  for (await untilVisible(); !signal.aborted; await untilVisible()) {
    const attempt = new AbortController();
    document.addEventListener('visibilitychange', () => attempt.abort(), { signal: attempt.signal });
    let seconds = 2;
    try {
      const response = await request(url, AbortSignal.any([signal, attempt.signal]));
      await follower.opened();
      await readMessages(response, follower);
    } catch (error) {
      if (error instanceof ApiError && error.status >= 400) seconds = error.retrySeconds || 30;
    }
    attempt.abort();
    follower.closed?.();
    await pause(seconds * 1000);
  }
}

async function readMessages(response: Response, follower: Follower): Promise<void> {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = '';
  for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
    const messages = (unfinished + chunk.value).split('\n\n');
    unfinished = messages.pop() ?? '';
    for (const lines of messages.map((message) => message.split('\n'))) {
      const data = lines.find((line) => line.startsWith('data: '));
      if (lines.includes('event: reset')) await follower.opened();
      else if (lines.includes('event: remove')) follower.removed?.();
      else if (data) follower.received(data.slice('data: '.length));
    }
  }
}
