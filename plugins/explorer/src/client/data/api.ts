import { type Signal, signal } from '@preact/signals';
import { type Query, withQuery } from '../paths.js';

const root = new URL(document.documentElement.dataset.api ?? './', location.href);
/** GraphiQL reads it too. */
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
export const apiKey: Signal<string | null> = signal(sessionStorage.getItem(KEY_ITEM));

/** Why the server will show nothing until it gets a valid key. */
export const keyRefusal: Signal<string | undefined> = signal<string>();

export function setApiKey(key: string | null): void {
  if (key === null) sessionStorage.removeItem(KEY_ITEM);
  else sessionStorage.setItem(KEY_ITEM, key);
  apiKey.value = key;
  keyRefusal.value = undefined;
}

/** The path is from the API's root. Its parts may come from a shared link, so it must not lead the key elsewhere. */
export function urlOf(path: string, query?: Query): string {
  const { href } = new URL(`.${path}`, root);
  return withQuery(href.startsWith(root.href) ? href : root.href, query);
}

/** A file or a route of the explorer itself, wherever that is mounted. */
export function ownUrl(path: string, query?: Query): string {
  return withQuery(new URL(`../${path}`, import.meta.url).href, query);
}

export async function send(url: string, init: RequestInit = {}): Promise<Response> {
  const key = apiKey.peek();
  const headers = { ...init.headers, ...(key && { 'X-API-Key': key }) };
  return fetch(url, { ...init, headers }).catch(noAnswer);
}

export function noAnswer(): never {
  throw new ApiError(0, 'The server does not answer. Is Starwake still running?');
}

export async function request(url: string, init?: RequestInit): Promise<Response> {
  const key = apiKey.peek();
  const response = await send(url, init);
  if (response.ok) return response;
  // A proxy's refusal is no JSON. One that broke off, or that the page aborted, must not replace a known reason.
  const body = (await response
    .json()
    .catch((error: unknown) => (error instanceof SyntaxError ? {} : noAnswer()))) as { error?: unknown };
  const message = typeof body.error === 'string' ? body.error : `The server answered ${response.status}.`;
  // Without a key, a server may refuse only some routes. It refuses them all if it refuses the catalog.
  const refusesAll = key !== null || url === ownUrl('catalog');
  if (response.status === 401 && refusesAll && key === apiKey.peek()) keyRefusal.value = message;
  throw new ApiError(response.status, message, Number(response.headers.get('Retry-After')) || 0);
}

export async function fetchJson<Body>(url: string, signal?: AbortSignal): Promise<Body> {
  return JSON.parse(await (await request(url, { signal })).text().catch(noAnswer)) as Body;
}

/** Whether the same request may well succeed later. */
export function isTransient(error: unknown): error is ApiError {
  return error instanceof ApiError && (error.status === 0 || error.status === 429 || error.status >= 500);
}
