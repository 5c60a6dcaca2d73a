import type { Database, Routes, TableQueries, Where, SetupContext } from '@starwake/core';
import { tags } from '../match.js';
import { type Match, matches, matchTransactions } from '../tables.js';
import { tokensNamed } from '../tokens.js';
import { listedMatchView, success } from '../views.js';
import { eitherSide } from './lists.js';
import { contract_id, date, limit, offset, player, text, token } from './parameters.js';
import { parse } from './validation.js';

type Select = ReturnType<TableQueries<typeof matches>['query']>;

interface Sum {
  readonly token: string | null;
  readonly sum: string;
  /** How many known amounts it adds up. */
  readonly amounts: number;
}

/** The matches that share a token and an outcome, with the sum of their stakes. */
interface Group extends Sum, Pick<Match, 'status' | 'winner'> {
  readonly matches: number;
}

const heavy = { cost: 'bulk', cache: { ttlSeconds: 60, tags: () => [tags.lists] } } as const;
const period = { start_date: date, end_date: date, contract_id };
const paged = { ...period, limit: { ...limit, default: 50 }, offset };

function within(query: {
  start_date?: string;
  end_date?: string;
  contract_id?: string;
}): Where<typeof matches> {
  const first_event_at = {
    gte: parse('start_date', query.start_date),
    lte: parse('end_date', query.end_date),
  };
  return { first_event_at, contract_id: query.contract_id };
}

function count(groups: readonly Group[], test: (group: Group) => boolean = () => true): number {
  return groups.filter(test).reduce((total, group) => total + Number(group.matches), 0);
}

/** Null unless the amounts are all of one token. Any two whose token is unknown may differ. */
function totalOf(sums: readonly Sum[]): bigint | null {
  const known = new Set(sums.flatMap(({ token }) => token ?? []));
  const unknown = sums.reduce((total, { token, amounts }) => total + (token ? 0 : Number(amounts)), 0);
  return known.size + unknown > 1 ? null : sums.reduce((total, { sum }) => total + BigInt(sum), 0n);
}

function stakes(groups: readonly Group[]): { total_volume: bigint | null; average_stake: bigint | null } {
  const total_volume = totalOf(groups);
  const staked = groups.reduce((total, group) => total + BigInt(group.amounts), 0n);
  return { total_volume, average_stake: total_volume && total_volume / staked };
}

function stakesByToken(groups: readonly Group[]): object[] {
  return [...new Set(groups.map(({ token }) => token))].sort().map((token) => {
    const own = groups.filter((group) => group.token === token);
    return { token, match_count: count(own), ...stakes(own) };
  });
}

export function addAnalyticsRoutes(
  routes: Routes,
  database: Database,
  tableName: SetupContext['tableName'],
): void {
  const select = (where: Where<typeof matches>): Select => database.table(matches).query(where);

  async function inToken(name: string | undefined): Promise<{ token?: { in: string[] } }> {
    return name === undefined ? {} : { token: { in: await tokensNamed(database, name) } };
  }

  function groupsOf(matching: Select): Promise<Group[]> {
    return matching
      .select('token', 'status', 'winner', { sum: database.amounts.sum('stake_amount') })
      .count({ matches: '*', amounts: 'stake_amount' })
      .groupBy('token', 'status', 'winner');
  }

  async function history(
    filter: { where: Where<typeof matches>; anyOf?: Where<typeof matches>[] },
    { limit, offset }: { limit: number; offset: number },
  ): Promise<object[]> {
    const page = { order: ['-match_id'], limit, offset } as const;
    return (await database.table(matches).list({ ...filter, ...page })).data.map(listedMatchView);
  }

  routes.get(
    '/analytics/overview',
    { summary: 'Totals of all matches', query: { ...period, token }, ...heavy },
    async ({ query }) => {
      const groups = await groupsOf(select({ ...within(query), ...(await inToken(query.token)) }));
      return success({
        total_matches: count(groups),
        ...stakes(groups),
        completed_matches: count(groups, ({ status }) => status === 'completed'),
        cancelled_matches: count(groups, ({ status }) => status === 'cancelled'),
        expired_matches: count(groups, ({ status }) => status === 'expired'),
        by_token: stakesByToken(groups),
      });
    },
  );

  routes.get(
    '/analytics/player/:player_address',
    {
      summary: "A player's results and winnings",
      params: { player_address: player },
      query: { ...paged, token },
      ...heavy,
    },
    async ({ params, query }) => {
      const player = parse('player_address', params.player_address);
      const ofToken = await inToken(query.token);
      const where = { ...within(query), ...ofToken };
      const first = await groupsOf(select({ ...where, player1: player }));
      const second = await groupsOf(select({ ...where, player2: player, player1: { ne: player } }));
      const won = (groups: Group[], side: Match['winner']): number =>
        count(groups, ({ winner }) => winner === side);
      const wins = won(first, 'player1') + won(second, 'player2');
      const losses = won(first, 'player2') + won(second, 'player1');
      const draws = won([...first, ...second], 'draw');
      const total = count([...first, ...second]);
      const winnings: Sum[] = await database
        .table(matchTransactions)
        .query({ player, purpose: 'winnings', ...ofToken })
        .whereExists(
          // A two-token match can pay in its second token, so the token is asked of the payment alone.
          select(within(query)).whereRaw(
            ':match:.match_id = :payment:.match_id and :match:.contract_id = :payment:.contract_id',
            { match: tableName(matches), payment: tableName(matchTransactions) },
          ),
        )
        .select('token', { sum: database.amounts.sum('amount') })
        .count({ amounts: 'amount' })
        .groupBy('token')
        .orderByRaw('token nulls last');
      return success({
        player_address: player,
        total_matches: total,
        wins,
        losses,
        draws,
        win_rate: wins === 0 ? 0 : (100 * wins) / (wins + losses + draws),
        total_winnings: totalOf(winnings),
        winnings_by_token: winnings.map((each) => ({ token: each.token, amount: totalOf([each]) })),
        match_history: await history({ where, anyOf: eitherSide(player) }, query),
        total,
      });
    },
  );

  routes.get(
    '/analytics/token/:token_address',
    {
      summary: 'Totals of the matches in one token',
      params: { token_address: text('A contract address, CODE:ISSUER or a symbol.') },
      query: paged,
      ...heavy,
    },
    async ({ params: { token_address }, query }) => {
      const where = { ...within(query), ...(await inToken(parse('token_address', token_address))) };
      const groups = await groupsOf(select(where));
      const total = count(groups);
      const match_history = await history({ where }, query);
      return success({
        token_address,
        ...stakes(groups),
        by_token: stakesByToken(groups),
        match_count: total,
        match_history,
        total,
      });
    },
  );
}
