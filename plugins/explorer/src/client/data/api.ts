import { type Query, withQuery } from '../location.js';

const root = new URL(document.documentElement.dataset.api ?? './', location.href);
const KEY_ITEM = 'starwake-api-key';

export class ApiError extends Error {
  constructor(
    /** 0 when there was no answer. */
    readonly status: number,
    message: string,
    readonly retrySeconds = 0,
  ) {
    super(message);
  }
}

/** Kept for this tab alone, and sent only as a header, so that no shared link carries it. */
export const apiKey = {
  get: (): string | null => sessionStorage.getItem(KEY_ITEM),
  set: (key: string): void => sessionStorage.setItem(KEY_ITEM, key),
  forget: (): void => sessionStorage.removeItem(KEY_ITEM),
};

/** A path is from the API's root, and may also be a whole URL. */
export function urlOf(path: string | URL, query?: Query): string {
  return withQuery(typeof path === 'string' ? new URL(`.${path}`, root).href : path.href, query);
}

export async function send(url: string, init: RequestInit = {}): Promise<Response> {
  const key = apiKey.get();
  const headers = { ...init.headers, ...(key && { 'X-API-Key': key }) };
  return fetch(url, { ...init, headers }).catch(() => {
    throw new ApiError(0, 'The server does not answer. Is Starwake still running?');
  });
}

export async function request(url: string, signal?: AbortSignal): Promise<Response> {
  const response = await send(url, { signal });
  if (response.ok) return response;
  const body = (await response.json().catch(() => ({}))) as { error?: unknown };
  const message = typeof body.error === 'string' ? body.error : `The server answered ${response.status}.`;
  throw new ApiError(response.status, message, Number(response.headers.get('Retry-After')) || 0);
}

export async function get<Body>(path: string | URL, query?: Query, signal?: AbortSignal): Promise<Body> {
  return (await (await request(urlOf(path, query), signal)).json()) as Body;
}

/** For a `catch` where nothing found is an answer, and not a failure. */
export function ifMissing(error: unknown): undefined {
  if (error instanceof ApiError && error.status === 404) return undefined;
  throw error;
}
