import { type Database, HttpError, type ListQuery, type Page, type Where } from '@starwake/core';
import { approvals, type NftEvent, nftEvents, owners, type Range, ranges, type Token } from './tables.js';

interface Paging {
  readonly limit: number;
  readonly after?: string;
  readonly offset?: number;
}

type EventFilter = { [Name in 'contract_id' | 'from_addr' | 'to_addr' | 'token_id']?: string } & {
  event_kind?: NftEvent['event_kind'];
};
type TokenKey = Pick<Token, 'contract_id' | 'token_id'>;

/** OpenZeppelin's limit for one consecutive mint. */
const WIDEST_REAL_RANGE = 32_000;
const MAX_RANGE_ID = 2 ** 32 - 1;
/** How many tokens that have left an address's ranges one request passes over. */
const MAX_PASSED = 10_000;
const TOKENS_PER_QUERY = 1000;

const newestFirst = ['-ledger'] as const;

/** Reads events and owners as if each token of every range had its rows. */
export class Lists {
  constructor(
    private readonly database: Database,
    /** Whether every collection that is indexed is named in the config. */
    private readonly areNamed: boolean,
  ) {}

  async token(contract_id: string, token_id: string): Promise<Token | undefined> {
    return (await this.tokensOf(contract_id, [token_id])).get(token_id);
  }

  async events(where: EventFilter, { limit, after, offset = 0 }: Paging): Promise<Page<NftEvent>> {
    const table = this.database.table(nftEvents);
    const count = offset + limit + 1;
    const rows = await table.list({ where, order: newestFirst, after, limit: count });
    const found = [...rows.data, ...(await this.rangeMints(where, after, count))].sort(
      (a, b) => compare(b.event_id, a.event_id) || compare(b.token_id, a.token_id),
    );
    const data = found.slice(offset, offset + limit);
    const last = found.length >= count ? data.at(-1) : undefined;
    return { data, next_cursor: last ? table.cursorOf(last, newestFirst) : null };
  }

  async heldBy(
    owner: string,
    contract: string | undefined,
    { limit, after, offset = 0 }: Paging,
  ): Promise<Page<Token>> {
    const table = this.database.table(owners);
    const count = offset + limit + 1;
    const held: Token[] = [];
    let cursor: string | undefined | null = after;
    for (let seen = 0; cursor !== null && held.length < count && seen - held.length < MAX_PASSED;) {
      const size = seen === 0 ? Math.min(count, TOKENS_PER_QUERY) : TOKENS_PER_QUERY;
      const keys = await this.candidates(owner, contract, cursor, size);
      for (const contract_id of new Set(keys.map((key) => key.contract_id))) {
        const ids = keys.filter((key) => key.contract_id === contract_id).map(({ token_id }) => token_id);
        const tokens = await this.tokensOf(contract_id, ids);
        held.push(...ids.flatMap((id) => tokens.get(id) ?? []).filter((token) => token.owner === owner));
      }
      seen += keys.length;
      cursor = keys.length < size ? null : table.cursorOf(keys.at(-1) as Token);
    }
    if (cursor !== null && held.length < offset)
      throw new HttpError(400, 'bad_request', 'invalid offset: too far to count here; page with after');
    const data = held.slice(offset, offset + limit);
    return {
      data,
      next_cursor: held.length >= count ? table.cursorOf(data.at(-1) as Token) : (cursor ?? null),
    };
  }

  /** The ranges whose tokens have no rows. A huge one of an unnamed collection would fill every page. */
  private unexpanded(contract: string | undefined, where: Where<typeof ranges>): ListQuery<typeof ranges> {
    return {
      where: { contract_id: contract, ...where, expanded: false },
      modify: (query) => {
        if (!contract && !this.areNamed)
          void query.whereRaw('to_token_id - from_token_id < ?', [WIDEST_REAL_RANGE]);
      },
    };
  }

  private async rangeMints(
    filter: EventFilter,
    after: string | undefined,
    count: number,
  ): Promise<NftEvent[]> {
    const { contract_id, event_kind = 'mint', from_addr, to_addr, token_id } = filter;
    const only = token_id === undefined ? undefined : Number(token_id);
    if (event_kind !== 'mint' || from_addr || (only ?? 0) > MAX_RANGE_ID) return [];
    const [ledger, eventId, tokenId] = partsOf(after);
    const page = await this.database.table(ranges).list({
      ...this.unexpanded(contract_id, {
        to_addr,
        from_token_id: { lte: only },
        to_token_id: { gte: only },
        ledger: { lte: ledger === undefined ? undefined : Number(ledger) },
        event_id: { lte: eventId },
      }),
      order: newestFirst,
      // The range that the cursor is in may have nothing left.
      limit: count + 1,
    });
    const mints: NftEvent[] = [];
    for (const range of page.data) {
      const span: Span = [only ?? range.from_token_id, only ?? range.to_token_id];
      for (const id of idsBefore(
        span,
        range.event_id === eventId ? tokenId : undefined,
        count - mints.length,
      ))
        mints.push(mintOf(range, id));
    }
    return mints;
  }

  /** The next tokens that a row or a range gives to an owner. A later event may have taken any of them away. */
  private async candidates(
    owner: string,
    contract: string | undefined,
    after: string | undefined,
    count: number,
  ): Promise<TokenKey[]> {
    const rows = await this.database
      .table(owners)
      .list({ where: { owner, contract_id: contract }, after, limit: count });
    const [lastContract, lastId] = partsOf(after);
    const spans = new Map<string, Span[]>();
    const minted = this.database.table(ranges).scan({
      ...this.unexpanded(contract, { to_addr: owner, contract_id: { eq: contract, gte: lastContract } }),
      order: ['contract_id', 'from_token_id'],
    });
    for await (const { contract_id, from_token_id, to_token_id } of minted) {
      const own = spans.get(contract_id) ?? [];
      // Each collection but the cursor's gives a token at least.
      if (spans.set(contract_id, own).size > count + 1) break;
      own.push([from_token_id, to_token_id]);
    }
    const keys: TokenKey[] = [];
    for (const [contract_id, own] of spans) {
      const ids = idsAfter(own, contract_id === lastContract ? lastId : undefined, count - keys.length);
      keys.push(...ids.map((token_id) => ({ contract_id, token_id })));
    }
    const byName = new Map([...keys, ...rows.data].map((key) => [`${key.contract_id} ${key.token_id}`, key]));
    return [...byName]
      .sort(([a], [b]) => compare(a, b))
      .slice(0, count)
      .map(([, key]) => key);
  }

  /** Each of these tokens as its latest event left it, whether that wrote a row or a range. */
  private async tokensOf(contract_id: string, ids: readonly string[]): Promise<Map<string, Token>> {
    const query = { where: { contract_id, token_id: { in: ids } }, limit: ids.length };
    const rows = await this.database.table(owners).list(query);
    const tokens = new Map(rows.data.map((row) => [row.token_id, row]));
    const covering = await this.latestRanges(contract_id, ids);
    if (covering.size === 0) return tokens;

    const latest = await this.database.table(approvals).list(query);
    const approvalOf = new Map(latest.data.map((row) => [row.token_id, row]));
    for (const [token_id, { to_addr: owner, event_id, ledger }] of covering) {
      if ((tokens.get(token_id)?.event_id ?? '') > event_id) continue;
      const approval = approvalOf.get(token_id);
      const { approved = null, approved_until_ledger = null } =
        approval && approval.event_id > event_id ? approval : {};
      tokens.set(token_id, {
        contract_id,
        token_id,
        owner,
        approved,
        approved_until_ledger,
        event_id,
        ledger,
      });
    }
    return tokens;
  }

  private async latestRanges(contract_id: string, ids: readonly string[]): Promise<Map<string, Range>> {
    const found = new Map<string, Range>();
    const pending = new Set(ids.map(Number).filter((id) => id <= MAX_RANGE_ID));
    if (pending.size === 0) return found;
    const bounds = {
      from_token_id: { lte: Math.max(...pending) },
      to_token_id: { gte: Math.min(...pending) },
    };
    const overlapping = this.database
      .table(ranges)
      .scan({ ...this.unexpanded(contract_id, bounds), order: newestFirst });
    for await (const range of overlapping) {
      for (const id of pending) {
        if (id < range.from_token_id || id > range.to_token_id) continue;
        found.set(String(id), range);
        pending.delete(id);
      }
      if (pending.size === 0) break;
    }
    return found;
  }
}

function compare(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}

/** The values in a cursor that its table has accepted. The last is a token's id. */
function partsOf(cursor: string | undefined): (string | undefined)[] {
  if (cursor === undefined) return [];
  const parts = Buffer.from(cursor, 'base64').toString().split('|');
  if (/^\d+$/.test(parts.at(-1) ?? '')) return parts;
  throw new HttpError(400, 'bad_request', 'invalid after: give the next_cursor of the page before');
}

function mintOf(range: Range, token_id: string): NftEvent {
  const { event_id, contract_id, to_addr, tx_hash, ledger, ledger_closed_at, created_at } = range;
  return {
    event_id,
    contract_id,
    event_kind: 'mint',
    from_addr: null,
    to_addr,
    token_id,
    tx_hash,
    ledger,
    ledger_closed_at,
    created_at,
  };
}

/** The first and the last id of a range, which are u32s. */
type Span = readonly [first: number, last: number];

const LENGTHS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

/**
 * The first `count` ids of these spans that come after an id, in the order of text, as the tables sort them.
 * Ids of one length sort as numbers do, so it is enough to take that many of each length.
 */
function idsAfter(spans: readonly Span[], after: string | undefined, count: number): string[] {
  const sorted = [...spans].sort(([a], [b]) => a - b);
  const ids = LENGTHS.flatMap((length) => {
    const found: string[] = [];
    let id = smallest(length);
    if (after) id = Math.max(id, fitted(after, length) + (length <= after.length ? 1 : 0));
    for (const [first, last] of sorted) {
      const end = Math.min(last, 10 ** length - 1);
      for (id = Math.max(id, first); id <= end && found.length < count; id++) found.push(String(id));
    }
    return found;
  });
  return ids.sort().slice(0, count);
}

/** The same for one span, in descending order. */
function idsBefore([first, last]: Span, before: string | undefined, count: number): string[] {
  const ids = LENGTHS.flatMap((length) => {
    const found: string[] = [];
    let id = Math.min(last, 10 ** length - 1);
    if (before) id = Math.min(id, fitted(before, length) - (length < before.length ? 0 : 1));
    for (; id >= Math.max(first, smallest(length)) && found.length < count; id--) found.push(String(id));
    return found;
  });
  return ids.sort().reverse().slice(0, count);
}

function smallest(length: number): number {
  return length === 1 ? 0 : 10 ** (length - 1);
}

function fitted(id: string, length: number): number {
  return Number(id.slice(0, length).padEnd(length, '0'));
}
