// Loads what a panel shows, keeps it current, and tries again after a failure that may pass.

import { useEffect, useRef, useState } from 'preact/hooks';
import { visit } from '../location.js';
import type { Query } from '../paths.js';
import { apiKey, fetchJson, isTransient, urlOf } from './api.js';
import { failedRefreshes } from './freshness.js';
import { pause, restAfter, untilVisible } from './timers.js';
import { findTokens } from './tokens.js';

export interface Loaded<Value> {
  /** While another request loads, the answer to the one before, so that the focus and the scrolling stay. */
  readonly value: Value | undefined;
  readonly error: unknown;
  /** The value belongs to an earlier request. */
  readonly isOutdated: boolean;
  /** The value came just now, and not from an earlier visit. */
  readonly isFresh: boolean;
  /** Resolves once the request has ended, well or not. */
  reload(): Promise<void>;
}

export interface LoadOptions {
  /** Loads it again every ten seconds while the tab is in view. */
  readonly live?: boolean;
}

const LIVE_SECONDS = 10;
const RETRY_SECONDS = 3;
const REMEMBERED_ANSWERS = 200;
/** A hostile event can name any number of contracts. */
const MAX_CONTRACTS_NAMED = 300;

/** Lets Back draw a page at once, at its full height. */
const answers = new Map<string, unknown>();
apiKey.subscribe(() => answers.clear());

function remember(key: string, value: unknown): void {
  answers.delete(key);
  answers.set(key, value);
  for (const old of [...answers.keys()].slice(0, -REMEMBERED_ANSWERS)) answers.delete(old);
}

function noteRefresh(panel: object, failure?: string): void {
  const failures = new Map(failedRefreshes.peek());
  if (failure !== undefined) failures.set(panel, failure);
  else if (!failures.delete(panel)) return;
  failedRefreshes.value = failures;
}

/** An answer, once the tokens that it names are known, so that no amount is first drawn in raw units. */
export async function getUrl<Body>(url: string): Promise<Body> {
  const body = await fetchJson<Body>(url);
  await findTokens(
    [...new Set(JSON.stringify(body).match(/\bC[A-Z2-7]{55}\b/g))].slice(0, MAX_CONTRACTS_NAMED),
  );
  return body;
}

/** The JSON of a route. The path is from the API's root. */
export function get<Body>(path: string, query?: Query): Promise<Body> {
  return getUrl(urlOf(path, query));
}

/** Runs `load` again whenever `inputs` change. They must tell it apart from every other load. */
export function useLoad<Value>(
  inputs: unknown,
  load: () => Promise<Value>,
  { live }: LoadOptions = {},
): Loaded<Value> {
  const key = JSON.stringify(inputs);
  const [round, setRound] = useState(0);
  const [result, setResult] = useState<{ key: string; round: number; value?: Value; error?: unknown }>();
  const reloads = useRef<(() => void)[]>([]);
  const previous = useRef<Value | undefined>(undefined);

  useEffect(() => {
    const panel = new AbortController();
    /** Gives the seconds until the next attempt, if there is to be one. */
    async function attempt(): Promise<number | undefined> {
      try {
        const value = await load();
        if (panel.signal.aborted) return undefined;
        remember(key, value);
        setResult({ key, round, value });
        noteRefresh(panel);
        return live ? LIVE_SECONDS : undefined;
      } catch (error) {
        if (panel.signal.aborted) return undefined;
        if (isTransient(error) && answers.has(key)) noteRefresh(panel, error.message);
        else setResult({ key, round, error });
        if (isTransient(error))
          return error.retrySeconds || (error.status >= 500 ? LIVE_SECONDS : RETRY_SECONDS);
        return live ? LIVE_SECONDS : undefined;
      }
    }
    void (async () => {
      while (!panel.signal.aborted) {
        const started = Date.now();
        const seconds = await attempt();
        for (const resolve of reloads.current.splice(0)) resolve();
        if (!seconds) return;
        await pause(Math.max(seconds, restAfter(started)));
        await untilVisible();
      }
    })();
    return () => {
      panel.abort();
      noteRefresh(panel);
    };
  }, [key, round, apiKey.value]);

  const own = result?.key === key ? result : undefined;
  const value = own ? own.value : (answers.get(key) as Value | undefined);
  if (own ?? value) previous.current = value;
  return {
    value: value ?? previous.current,
    error: own?.error,
    isOutdated: value === undefined,
    isFresh: own?.round === round && value !== undefined,
    reload() {
      setRound((last) => last + 1);
      return new Promise((resolve) => reloads.current.push(resolve));
    },
  };
}

/** The JSON of a route. The path is from the API's root. */
export function useApi<Body>(path: string, query?: Query, options?: LoadOptions): Loaded<Body> {
  return useUrl(urlOf(path, query), options);
}

export function useUrl<Body>(url: string, options?: LoadOptions): Loaded<Body> {
  return useLoad(url, () => getUrl<Body>(url), options);
}

export interface Held<Value> extends Loaded<Value> {
  /** A later answer that is not shown yet. */
  readonly waiting: Value | undefined;
  /** Shows the later answer. */
  release(): void;
}

/** As `useLoad`, but the first answer stays until `release`, also after Back. Rows do not move under a reader. */
export function useHeld<Value>(inputs: unknown, load: () => Promise<Value>): Held<Value> {
  const loaded = useLoad(inputs, load);
  const [, redraw] = useState({});
  const { shown } = visit.value.entry;
  const key = JSON.stringify(inputs);
  const latest = loaded.isFresh ? loaded.value : undefined;
  if (latest && !shown.has(key)) shown.set(key, latest);
  const held = shown.get(key) as Value | undefined;
  return {
    ...loaded,
    value: held ?? loaded.value,
    isOutdated: !held && loaded.isOutdated,
    waiting: latest === held || JSON.stringify(latest) === JSON.stringify(held) ? undefined : latest,
    release() {
      shown.delete(key);
      redraw({});
    },
  };
}
