import { useEffect, useRef, useState } from 'preact/hooks';
import { ApiError, apiKey, request } from './api.js';
import { pause, restAfter, untilVisible } from './timers.js';

interface Watcher {
  connected(isOpen: boolean): void;
  changed(): void;
}

/**
 * Follows server-sent events through `fetch`, since `EventSource` cannot send a key. A hidden tab lets go of its
 * stream, because a browser has only six connections to a host.
 */
async function watch(url: string, signal: AbortSignal, watcher: Watcher): Promise<void> {
  for (await untilVisible(); !signal.aborted; await untilVisible()) {
    const attempt = new AbortController();
    document.addEventListener('visibilitychange', () => attempt.abort(), { signal: attempt.signal });
    let seconds = 2;
    try {
      const { body } = await request(url, { signal: AbortSignal.any([signal, attempt.signal]) });
      watcher.connected(true);
      const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
      let unfinished = '';
      for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
        const lines = (unfinished + chunk.value).split('\n');
        unfinished = lines.pop() ?? '';
        if (lines.some((line) => line.startsWith('event: '))) watcher.changed();
      }
    } catch (error) {
      if (error instanceof ApiError && error.status >= 400) seconds = error.retrySeconds || 30;
    }
    attempt.abort();
    if (signal.aborted) return;
    watcher.connected(false);
    await pause(seconds);
  }
}

/** A commit's messages come in a burst. */
const BURST_SECONDS = 0.2;
/** It keeps a busy list within an anonymous caller's rate limit. */
const MIN_RELOAD_SECONDS = 3;

/**
 * Calls `reload` when the stream at `url` has news, and each time it opens, since it tells nothing of what came
 * before. The list is loaded whole each time, so its rows and its cursor always belong together.
 */
export function useChanges(
  url: string | undefined,
  reload: () => Promise<void>,
): { isOpen: boolean | undefined } {
  const [isOpen, setOpen] = useState<boolean>();
  const latest = useRef(reload);
  latest.current = reload;
  useEffect(() => {
    if (!url) return;
    const leaving = new AbortController();
    let [isDue, isRunning] = [false, false];
    async function changed(): Promise<void> {
      isDue = true;
      if (isRunning) return;
      isRunning = true;
      await pause(BURST_SECONDS);
      while (isDue && !leaving.signal.aborted) {
        isDue = false;
        const started = Date.now();
        await latest.current();
        await pause(Math.max(MIN_RELOAD_SECONDS, restAfter(started)));
      }
      isRunning = false;
    }
    void watch(url, leaving.signal, {
      changed: () => void changed(),
      connected(now) {
        setOpen(now);
        if (now) void changed();
      },
    });
    return () => leaving.abort();
  }, [url, apiKey.value]);
  return { isOpen };
}
