import { abridge } from '../format.js';
import { isContract } from '../identifiers.js';
import { get } from './api.js';
import { hasPlugin } from './catalog.js';
import type { Page } from './shapes.js';

export interface Token {
  readonly contract_id: string;
  readonly name: string | null;
  readonly symbol: string | null;
  readonly decimals: number | null;
  /** Proven by the contract's address. All else is the contract's own claim. */
  readonly asset: string | null;
}

/** As many ids as fit well within the API's limit on a request line. */
const IDS_PER_REQUEST = 100;
/** A contract may turn out to be a token, or its metadata may be read late. */
const ASK_AGAIN_MS = 60_000;

const known = new Map<string, Token>();
const asked = new Map<string, { readonly at: number; readonly done: Promise<void> }>();

export function tokenOf(id: unknown): Token | undefined {
  return typeof id === 'string' ? known.get(id) : undefined;
}

/** Only the native asset is called XLM. */
export function symbolOf(id: unknown): string | undefined {
  const token = tokenOf(id);
  if (token?.asset === 'native') return 'XLM';
  if (!token?.symbol) return undefined;
  const symbol = abridge(token.symbol, 24, 0);
  return /^\W*(xlm|native)\W*$/i.test(symbol) ? `${symbol} (not native)` : symbol;
}

async function ask(ids: readonly string[]): Promise<void> {
  try {
    if (!(await hasPlugin('sep41'))) return;
    const query = { 'contract_id.in': ids.join(), limit: ids.length };
    for (const token of (await get<Page<Token>>('/tables/tokens', query)).data)
      known.set(token.contract_id, token);
  } catch {
    // Amounts are still right without it, in the token's smallest unit.
    for (const id of ids) asked.delete(id);
  }
}

/** Looks up those of the values that are contracts, so that `tokenOf` knows the tokens among them. */
export async function loadTokens(values: readonly unknown[]): Promise<void> {
  const ids = [...new Set(values.filter(isContract))].filter((id) => !known.get(id)?.symbol);
  const due = ids.filter((id) => Date.now() - (asked.get(id)?.at ?? 0) > ASK_AGAIN_MS);
  while (due.length > 0) {
    const batch = due.splice(0, IDS_PER_REQUEST);
    const request = { at: Date.now(), done: ask(batch) };
    for (const id of batch) asked.set(id, request);
  }
  await Promise.all(ids.map(async (id) => asked.get(id)?.done));
}
