import { HttpError, paging, type Routes, schemas } from '@starwake/core';
import { type Completeness, completenessOf, Coverage, ENTRY_TYPES } from './coverage.js';
import { descriptionOf, holdingsOf, type Services, tokensAmong } from './holdings.js';
import type { Token } from './metadata.js';
import { allowances, balances, tokens } from './tables.js';

const { address, contract } = schemas;
const { limit, after } = paging;

function checkHolder(holder: string): string {
  if (/^[GC]/.test(holder)) return holder;
  const message = 'address must be a G… or C… address; for an M… or W… address, give its account or contract';
  throw new HttpError(400, 'bad_request', message);
}

export function addRoutes(
  routes: Routes,
  services: Services,
  plugin: string,
  contracts: readonly string[] | undefined,
): void {
  const { database } = services;

  async function followedSince(address: string): Promise<number | null> {
    const starts = await Promise.all(
      ENTRY_TYPES.map((kind) => database.followedSince({ kind, address, plugin })),
    );
    return starts.includes(null) ? null : Math.max(...(starts as number[]));
  }

  async function loadCoverage(holder?: string): Promise<Coverage> {
    const status = await database.status();
    const holderSince = holder !== undefined ? await followedSince(holder) : null;
    if (status.log) return new Coverage(status, plugin, contracts, holderSince);
    throw new HttpError(503, 'unavailable', 'nothing has been indexed yet; see /health', {
      'Retry-After': '5',
    });
  }

  async function loadToken(
    id: string,
  ): Promise<{ token: Token; coverage: Coverage; completeness: Completeness }> {
    const coverage = await loadCoverage();
    const token = await database.table(tokens).get({ token: id });
    if (!token) throw new HttpError(404, 'not_found', 'no balance of this token has been indexed');
    return { token, coverage, completeness: await completenessOf(database, coverage, token) };
  }

  routes.get(
    '/accounts/:address/balances',
    {
      summary: "An address's balances, completed from the RPC",
      description:
        '`complete` is true when the balance in every token that is followed is known. It is never true for a whole network, unless `token` names one.',
      params: { address },
      query: {
        token: contract,
        limit,
        after: { ...contract, description: 'The `next_cursor` of the page before.' },
      },
      cost: 'rpc',
    },
    async ({ params, query: { token, ...page } }) => {
      const holder = checkHolder(params.address);
      const coverage = await loadCoverage(holder);
      const { log } = coverage.status;
      // Addresses and code can bring in any token.
      const isOpenEnded = !log || log.addresses || log.wasm?.length || log.scope.length === 0;
      const followed = isOpenEnded ? 'all' : (contracts ?? log.scope);
      const scope = token ? [token] : followed;
      return {
        holder,
        ...(await holdingsOf(services, coverage, {
          ...page,
          holder,
          scope,
          withAbsent: token !== undefined,
        })),
      };
    },
  );

  routes.get(
    '/accounts/:address/allowances',
    {
      summary: 'What is left of the unexpired allowances that an address has given',
      description: 'An allowance is listed once it has been approved or spent from within the log.',
      params: { address },
      query: { token: contract, spender: address, limit, after },
    },
    async ({ params, query: { token, spender, ...paged } }) => {
      const owner = checkHolder(params.address);
      const coverage = await loadCoverage(owner);
      const where = { owner, token, spender, live_until_ledger: { gte: coverage.ledger } };
      const page = await database.table(allowances).list({ ...paged, where });
      const known = await tokensAmong(
        database,
        page.data.map((row) => row.token),
      );
      const data = page.data.map((row) => ({
        ...row,
        ...descriptionOf(known.get(row.token)),
        as_of_ledger: coverage.asOf(row),
      }));
      return { owner, ...page, data, as_of_ledger: coverage.ledger };
    },
  );

  routes.get(
    '/tokens/:id/holders',
    {
      summary: "A token's holders, largest first",
      description:
        'Unless `complete` is true, these are only the holders that have been seen, and a larger one may exist.',
      params: { id: contract },
      query: paging,
    },
    async ({ params, query }) => {
      const { token, coverage, completeness } = await loadToken(params.id);
      const where = { token: params.id, balance: { gt: 0n } };
      const page = await database.table(balances).list({ ...query, where, order: ['-balance'] });
      const data = page.data.map((row) => ({
        holder: row.holder,
        balance: row.balance,
        ledger: row.ledger,
        as_of_ledger: coverage.asOf(row),
      }));
      return { token: params.id, ...descriptionOf(token), ...completeness, ...page, data };
    },
  );

  routes.get(
    '/tokens/:id/supply',
    {
      summary: "A token's supply, or null if it is unknown",
      description:
        "`supply` is the sum of all balances. `stated_supply` is the token's own count, if it stores one.",
      params: { id: contract },
    },
    async ({ params }) => {
      const { token, coverage, completeness } = await loadToken(params.id);
      const ledger = token.stated_ledger;
      const isCurrent = ledger !== null && coverage.asOf({ token: params.id, ledger }) >= coverage.ledger;
      return {
        token: params.id,
        ...descriptionOf(token),
        supply: completeness.complete ? (token.seen_total ?? 0n) : null,
        stated_supply: isCurrent ? token.stated_supply : null,
        ...completeness,
      };
    },
  );
}
