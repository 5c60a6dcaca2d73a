import { signal } from '@preact/signals';
import type { Token } from '../../tokens.js';
import { abridge, usableDecimals } from '../format.js';
import { isContract } from '../paths.js';
import { fetchJson, ownUrl } from './api.js';

/** As many ids as fit well within the API's limit on a request line. */
const IDS_PER_REQUEST = 100;
/** A contract may turn out to be a token, or its metadata may be read late. */
const ASK_AGAIN_MS = 60_000;

const known = signal<ReadonlyMap<string, Token>>(new Map());

export function tokenOf(id: unknown): Token | undefined {
  return typeof id === 'string' ? known.value.get(id) : undefined;
}

export function decimalsOf(id: unknown): number | undefined {
  return usableDecimals(tokenOf(id)?.decimals);
}

/** Only the native asset is called XLM. */
export function symbolOf(id: unknown): string | undefined {
  const token = tokenOf(id);
  if (token?.asset === 'native') return 'XLM';
  if (!token?.symbol) return undefined;
  const symbol = abridge(token.symbol, 24, 0);
  return /^\W*(xlm|native)\W*$/i.test(symbol) ? `${symbol} (not native)` : symbol;
}

/** Asks a route about the contracts whose decimals are not known yet, each at most once a minute. */
function lookUp(route: string): (values: Iterable<unknown>) => Promise<void> {
  const asked = new Map<string, { readonly at: number; readonly done: Promise<void> }>();
  async function ask(ids: readonly string[]): Promise<void> {
    const found = await fetchJson<Token[]>(ownUrl(route, { id: ids.join() })).catch(() => {
      // Amounts are still right meanwhile, in the token's smallest unit.
      for (const id of ids) asked.delete(id);
      return [];
    });
    if (found.length > 0)
      known.value = new Map([...known.value, ...found.map((token) => [token.contract, token] as const)]);
  }
  return async (values) => {
    const ids = [...new Set(values)]
      .filter(isContract)
      .filter((id) => (tokenOf(id)?.decimals ?? null) === null);
    const due = ids.filter((id) => Date.now() - (asked.get(id)?.at ?? 0) > ASK_AGAIN_MS).sort();
    while (due.length > 0) {
      const batch = due.splice(0, IDS_PER_REQUEST);
      const request = { at: Date.now(), done: ask(batch) };
      for (const id of batch) asked.set(id, request);
    }
    await Promise.all(ids.map(async (id) => asked.get(id)?.done));
  };
}

/** Finds the tokens among these values, from what the database holds. */
export const findTokens = lookUp('tokens');
const readTokens = lookUp('tokens/read');

/** For values that are known to be tokens. The chain is asked about those that the database does not know. */
export async function loadTokens(ids: readonly unknown[]): Promise<void> {
  await findTokens(ids);
  await readTokens(ids);
}

const wanted = new Set<unknown>();

/** As `loadTokens`, with one request for all the amounts that are drawn together. */
export function wantToken(id: unknown): void {
  if (wanted.size === 0)
    setTimeout(() => {
      void loadTokens([...wanted]);
      wanted.clear();
    });
  wanted.add(id);
}
