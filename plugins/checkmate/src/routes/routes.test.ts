import { account, contract, createHarness, sc, SimulatedChain, Token } from '@starwake/testing';
import { createDatabase, dialects } from '@starwake/testing/vitest';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { alice, begin, bob, carol, escrow, newMatch, play, usdc, xlm } from '../../test/support.js';
import checkmate from '../index.js';

const huge = 2n ** 100n;
const fakeXlm = new Token(contract('fake XLM'), 'Fake', 'XLM', 7, null);
const mistyped = (address) => address.slice(0, -1) + (address.endsWith('A') ? 'B' : 'A');
const history = `/transactions/player/${alice}`;

/** One ledger closes every six hours, from the start of 2026. */
function story() {
  const chain = new SimulatedChain({ ledgerSeconds: 6 * 3600 });
  chain.stubCall(usdc.id, 'symbol', sc.string('USDC'));
  chain.stubCall(fakeXlm.id, 'symbol', sc.string('XLM'));
  play(chain, begin(chain, 0, { stake: 9n }).complete('Player1'));
  play(chain, begin(chain, 1, { players: [carol, alice], stake: huge, token: usdc }).complete('Player1'));
  begin(chain, 2, { players: [bob, carol] });
  const expired = newMatch(3, { stake: 10n, token: fakeXlm });
  play(chain, expired.create(1012), expired.deposit(alice), expired.abandon('expired'));
  play(chain, newMatch(4, { players: [bob, carol] }).create(1015));
  return chain;
}

describe.each(dialects)('on %s', (dialect) => {
  let harness, database;
  beforeAll(async () => {
    database = await createDatabase(dialect);
    const plugins = [checkmate({ contracts: [escrow], mount: '/' })];
    harness = await createHarness({ database: database.location, chain: story(), rpc: true, plugins });
    await harness.sync();
  });
  afterAll(async () => {
    await harness.close();
    await database.drop();
  });

  async function data(path) {
    const body = await harness.get(path);
    expect(body).toEqual({ success: true, data: expect.anything(), error: null });
    return body.data;
  }
  async function refusal(path, status) {
    const response = await harness.fetch(path);
    const body = await response.json();
    expect([response.status, body]).toEqual([
      status,
      { success: false, data: null, error: expect.any(String) },
    ]);
    return body.error;
  }
  const ids = async (path) => (await data(path)).map(({ match_id }) => match_id);
  const amounts = async (query) =>
    (await data(`${history}?${query}`)).transactions.map(({ amount }) => amount);
  const terms = {
    player1: alice,
    player2: bob,
    stake_amount: '9',
    token: xlm.id,
    game_id: 'g0000000',
    platform: 'lichess',
  };

  test('/health', async () => {
    expect(await harness.get('/health')).toEqual({
      db: 'ok',
      status: 'ok',
      db_reachable: true,
      rpc_reachable: true,
    });
  });

  test('/events', async () => {
    const events = await data(`/events?player_address=${alice}&status=completed&limit=50`);
    expect(events.map(({ match_id }) => match_id)).toEqual([1, 0]);
    expect(events[1]).toMatchObject({
      id: expect.stringMatching(/^\d{19}-\d{10}$/),
      ledger_sequence: 1004,
      match_id: 0,
      event_type: 'match:completed',
      ...terms,
      status: 'completed',
      winner: 'player1',
      timestamp: '2026-01-02T00:00:00Z',
      txn_hash: expect.stringMatching(/^[\da-f]{64}$/),
    });
    const all = await data('/events?status=&colour=red');
    expect(all.map(({ id }) => id)).toEqual(
      all
        .map(({ id }) => id)
        .sort()
        .reverse(),
    );
    expect(await data('/events?limit=3&offset=2')).toEqual(all.slice(2, 5));
    const hers = all.filter(({ player1, player2 }) => [player1, player2].includes(alice));
    expect(await data(`/events?player_address=${alice}&limit=9&offset=3`)).toEqual(hers.slice(3, 12));
    expect(await ids('/events?status=expired')).toEqual([3]);
    expect(await refusal(`/events?player_address=${account('nobody')}`, 404)).toBe('No events found');
    expect(await data('/stats')).toEqual({ total_events: all.length, cache_size: expect.any(Number) });
  });

  test('/events/:match_id', async () => {
    const events = await data('/events/0');
    const shown = events.filter(({ event_type }) => event_type !== 'match:snapshot');
    expect(shown.map(({ event_type, status }) => `${event_type} ${status}`)).toEqual([
      'match:created pending',
      'match:deposit pending',
      'match:deposit active',
      'match:activated active',
      'match:completed completed',
    ]);
    expect(shown[0]).toMatchObject({ ...terms, winner: null, ledger_sequence: 1001 });
    expect(await data('/events/0?limit=2&offset=1')).toEqual(events.slice(1, 3));
    expect(await refusal('/events/1?limit=50&offset=100', 404)).toBe('No events found for match 1');
    await refusal('/events/18446744073709551615', 404);
  });

  test('/matches and /match/:match_id', async () => {
    const match = {
      match_id: 0,
      ...terms,
      status: 'completed',
      winner: 'player1',
      created_ledger: 1001,
      completed_ledger: 1004,
    };
    expect((await data('/matches'))[0]).toMatchObject({ ...match, events: [] });
    expect(await ids('/matches')).toEqual([0, 1, 2, 3, 4]);
    expect(await ids('/matches?limit=2&offset=1')).toEqual([1, 2]);
    expect(await ids('/matches?status=active')).toEqual([2]);
    expect(await ids('/matches?status=cancelled')).toEqual([]);
    expect([await ids('/matches/active'), await ids('/matches/pending')]).toEqual([[2], [4]]);
    expect(await data('/match/0')).toMatchObject({ ...match, events: await data('/events/0') });
    expect(await data('/matches/0')).toEqual(await data('/match/0'));
    expect(await refusal('/match/99', 404)).toBe('Match 99 not found');
  });

  test.each([
    ['game_id=g0000002', [2]],
    ['match_id=0', [0]],
    ['match_id=18446744073709551615', []],
    ['from_date=2030-01-01', []],
    ['from_date=2026-01-04T06:00:00Z&stake_amount=100', [4]],
    ['token=USDC', [1]],
    [`player=${carol}&token=XLM`, [2, 4]],
    ['colour=red', [0, 1, 2, 3, 4]],
  ])('matches and events with %s', async (query, expected) => {
    expect(await ids(`/matches?${query}`)).toEqual(expected);
    const events = (await (await harness.fetch(`/events?${query}`)).json()).data ?? [];
    expect([...new Set(events.map(({ match_id }) => match_id))].sort()).toEqual(expected);
  });

  test('/transactions/player/:player_address', async () => {
    expect(await data(`${history}?type=payout&from_date=2026-01-01&limit=50`)).toEqual({
      transactions: [
        expect.objectContaining({
          match_id: 0,
          timestamp: '2026-01-02T00:00:00Z',
          type: 'payout',
          amount: '18',
          token: xlm.id,
          token_symbol: 'XLM',
          event_id: expect.any(String),
          event_type: 'match:completed',
          ledger_sequence: 1004,
        }),
      ],
      total: 1,
      limit: 50,
      offset: 0,
      has_more: false,
    });
    const empty = { transactions: [], total: 0, limit: 100, offset: 0, has_more: false };
    expect(
      await data('/transactions/player/GA5ZSEJYB37JRC5AVCIA5MOP4RHTM335X2KGX3IHOJAPP5RE34K4KZVN'),
    ).toEqual(empty);
    expect(await data(`${history}?limit=2&offset=1`)).toMatchObject({ total: 5, has_more: true });
    expect(await data(`${history}?limit=2&offset=3`)).toMatchObject({ total: 5, has_more: false });
    expect(await data(`${history}?offset=50`)).toMatchObject({ total: 5, transactions: [] });
  });

  test.each([
    ['', [10, 10, huge, 18, 9]],
    ['sort_order=asc', [9, 18, huge, 10, 10]],
    ['sort_by=amount&order=ASC', [9, 10, 10, 18, huge]],
    ['sort_by=match_id&order=ascending', [9, 18, huge, 10, 10]],
    ['sort_by=type', [18, 10, 10, huge, 9]],
    ['tx_type=Deposits', [10, huge, 9]],
    ['type=fee&token=', [10]],
    ['token=XLM', [18, 9]],
    ['token=native', [18, 9]],
    ['token=usdc', [huge]],
    [`token=${usdc.asset}`, [huge]],
    [`token=${fakeXlm.id}`, [10, 10]],
    ['token=EURC', []],
    ['match_id=0', [18, 9]],
    ['amount=10', [10, 10]],
    ['to_date=2026-01-01', [9]],
    ['from_date=2026-01-02&to_date=2026-01-02', [huge, 18]],
    ['from_date=2026-01-02T02:00:00+02:00&to_date=2026-01-02t00:00:00z', [18]],
    ['from_date=0000-01-01&to_date=9999-12-31T23:59:60-05:00', [10, 10, huge, 18, 9]],
  ])('transactions with %s', async (query, expected) => {
    expect(await amounts(query)).toEqual(expected.map(String));
  });

  test('player and analytics routes', async () => {
    const played = await data(`/players/${alice}/matches?status=completed&limit=1`);
    expect(played).toMatchObject({ matches: [{ match_id: 1 }], total: 2, limit: 1, offset: 0 });
    expect(await data('/analytics/overview?end_date=2026-01-01')).toMatchObject({
      total_matches: 1,
      total_volume: '9',
    });
    expect(await data('/analytics/overview')).toMatchObject({
      total_matches: 5,
      total_volume: null,
      average_stake: null,
      completed_matches: 2,
      cancelled_matches: 0,
      expired_matches: 1,
    });
    expect((await data('/analytics/overview')).by_token).toContainEqual({
      token: usdc.id,
      match_count: 1,
      total_volume: `${huge}`,
      average_stake: `${huge}`,
    });
    expect(await data('/analytics/overview?token=XLM')).toMatchObject({
      total_matches: 3,
      total_volume: '209',
    });
    expect(await data(`/analytics/player/${alice}?limit=1`)).toMatchObject({
      ...{ player_address: alice, total_matches: 3, wins: 1, losses: 1, draws: 0, win_rate: 50, total: 3 },
      total_winnings: '18',
      match_history: [{ match_id: 3 }],
    });
    expect(await data(`/analytics/player/${alice}?start_date=2026-01-02`)).toMatchObject({
      wins: 0,
      total_winnings: '0',
    });
    expect(await data(`/analytics/token/${xlm.id}`)).toMatchObject({
      ...{ token_address: xlm.id, total_volume: '209', match_count: 3, average_stake: '69', total: 3 },
      match_history: [{ match_id: 4 }, { match_id: 2 }, { match_id: 0 }],
    });
  });

  const rules = {
    'player_address player address': [
      [alice, escrow],
      [alice.slice(1), alice.toLowerCase(), mistyped(alice), `M${alice.slice(1)}`],
    ],
    match_id: [['0'], ['-1', '1.5', 'one', '18446744073709551616']],
    status: [['expired'], ['paused', "active' or 1=1"]],
    limit: [
      ['1', '1000'],
      ['0', '1001', 'ten'],
    ],
    offset: [['0'], ['-1', '9'.repeat(30)]],
    'amount stake_amount': [[`${huge}`], ['0', '-5', '+5', '1.0']],
    game_id: [['a-B_9'], ['a b', 'x'.repeat(65)]],
    token: [
      ['XLM', 'a:b-c_d', xlm.id],
      ['X;', mistyped(xlm.id), xlm.id.slice(0, -1)],
    ],
    'from_date to_date start_date end_date': [
      ['2024-02-29', '2026-01-01T00:00:00.5Z'],
      ['2026-02-30', '2026-13-01', '1/2/2026', '2026-01-01T00:00:00'],
    ],
    'type tx_type': [['fee'], ['refund', 'constructor']],
    sort_by: [['amount'], ['player']],
    'sort_order order': [['asc'], ['up']],
  };
  const everywhere = 'match_id token from_date to_date limit offset';
  const taken = {
    '/matches': `${everywhere} player_address player address status game_id stake_amount`,
    [history]: `${everywhere} amount type tx_type sort_by sort_order order`,
  };
  test.each(Object.entries(rules))(
    'validates %s, and takes it or refuses it by name',
    async (fields, [good, bad]) => {
      for (const field of fields.split(' ')) {
        for (const path of ['/matches', history]) {
          const url = (value) => `${path}?${field}=${encodeURIComponent(value)}`;
          await data(url(''));
          for (const value of good) {
            const { error } = await (await harness.fetch(url(value))).json();
            if (taken[path].split(' ').includes(field)) expect(error).toBeNull();
            else expect(error).toMatch(`invalid ${field}: is not a parameter of this route, which takes `);
          }
          for (const value of bad)
            expect(await refusal(url(value), 400)).toMatch(`invalid ${field}: must be `);
        }
      }
    },
  );

  test.each([
    ['/events?limit=5000', 'invalid limit: must be between 1 and 1000, got 5000'],
    ['/match/abc', 'invalid match_id: must be an unsigned 64-bit integer, got "abc"'],
    ['/match/0?game_id=a', 'invalid game_id: is not a parameter'],
    [`/stats?contract_id=${escrow}`, 'invalid contract_id: is not a parameter'],
    ['/events/-1', 'invalid match_id: '],
    [
      `/transactions/player/${mistyped(alice)}`,
      'invalid player_address: must be a Stellar address with a valid checksum',
    ],
    [`/events?player_address=S${alice.slice(1)}`, 'got a secret key'],
    [
      `${history}?from_date=2026-02-01&to_date=2026-01-31`,
      'invalid from_date: must be no later than to_date',
    ],
    ['/analytics/overview?start_date=2026-02-01&end_date=2026-01-31', 'invalid start_date: '],
  ])('refuses %s', async (path, message) => {
    expect(await refusal(path, 400)).toContain(message);
  });
});
