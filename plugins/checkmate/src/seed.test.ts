import { contract, entry, sc, SimulatedChain, Token } from '@starwake/testing';
import { dialects, testHarness } from '@starwake/testing/vitest';
import { describe, expect, test } from 'vitest';
import { alice, begin, bob, escrow, newMatch, play, usdc, xlm } from '../test/support.js';
import checkmate, { matchTransactions } from './index.js';

const plugins = [checkmate({ contracts: [escrow], mount: '/' })];
const stored = (name, id, value) => entry.contractData(escrow, sc.variant(name, sc.u64(id)), value);
const standing = (state, winner = 'None') => ({
  state: sc.variant(state),
  winner: sc.variant(winner),
  player1_deposited: sc.bool(true),
  player2_deposited: sc.bool(state !== 'Pending'),
  completed_ledger: winner === 'None' ? sc.void() : sc.u32(900),
});
const dispute = (id, match, state) => ({
  set: [
    stored('MatchDispute', match, sc.u64(id)),
    stored(
      'Dispute',
      id,
      sc.map({ state: sc.variant(state), disputer: sc.address(bob), dispute_bond: sc.i128(7) }),
    ),
  ],
});

describe.each(dialects)('on %s', (dialect) => {
  test('matches from before the start ledger are read from storage, and then follow their events', async () => {
    const chain = new SimulatedChain();
    const all = Array.from({ length: 130 }, (_, id) => newMatch(id));
    const states = [
      ['Pending'],
      ['Completed', 'Player1'],
      ['Completed', 'Player1'],
      ['PendingResult', 'Player1'],
    ];
    chain.closeLedger([
      ...all.map((match, id) => match.create(800, standing(...(states[id] ?? ['Active'])))),
      dispute(0, 2, 'ResolvedOverturned'),
      dispute(1, 3, 'Active'),
      { set: [entry.instance(escrow, { storage: [[sc.variant('MatchCount'), sc.u64(130)]] })] },
    ]);
    chain.closeLedger([]);
    const harness = await testHarness(dialect, {
      chain,
      plugins,
      rpc: true,
      startLedger: chain.latestLedger,
    });
    await harness.sync();

    expect((await harness.get('/analytics/overview')).data).toMatchObject({
      total_matches: 130,
      total_volume: '13000',
    });
    expect((await harness.get('/matches?limit=4')).data).toMatchObject([
      { status: 'pending', player1: alice, token: xlm.id, created_ledger: 800 },
      { status: 'completed', winner: 'player1', completed_ledger: 900 },
      { status: 'completed', winner: 'draw' },
      { status: 'active', winner: null, completed_ledger: null },
    ]);
    expect((await harness.get('/match/129')).data).toMatchObject({ status: 'active', events: [] });

    // These bring the simulated matches to where storage has them.
    all[1].complete('Player1');
    all[3].dispute(1, bob, 7n);
    play(chain, all[0].abandon('expired'), all[1].claim(alice), all[3].resolve(true));
    await harness.sync();
    const money = (await harness.rows(matchTransactions)).map(
      (row) =>
        `${row.match_id} ${row.player === alice ? 'alice' : 'bob'} ${row.purpose} ${row.amount} ${row.second_payment}`,
    );
    expect(money.sort()).toEqual([
      '0 alice refund 100 false',
      '1 alice winnings 200 false',
      '3 alice draw 100 false',
      '3 bob bond_refund 7 false',
      '3 bob draw 100 false',
    ]);

    const tables = await harness.snapshot();
    await harness.restart({ chainReads: false });
    await harness.rebuild('checkmate');
    expect(await harness.snapshot()).toEqual(tables);
  });

  test('no total adds up a token and its imitation, or tokens that are unknown', async () => {
    const chain = new SimulatedChain();
    const imitation = new Token(contract('imitation'), 'Imitation', 'USDC', 7, null);
    for (const [id, token] of [usdc, imitation].entries()) {
      chain.stubCall(token.id, 'symbol', sc.string('USDC'));
      play(chain, begin(chain, id, { token }).complete('Player1'));
    }
    const harness = await testHarness(dialect, { chain, plugins, chainReads: false });
    const data = async (path) => (await harness.get(`/analytics/${path}`)).data;
    await harness.sync();
    expect(await data('overview')).toMatchObject({ total_volume: null, by_token: [{ total_volume: null }] });

    await harness.restart({ chainReads: true });
    await harness.sync();
    expect(await data('token/USDC')).toMatchObject({
      total_volume: null,
      average_stake: null,
      by_token: [{ total_volume: '100' }, { total_volume: '100' }],
    });
    expect(await data(`player/${alice}`)).toMatchObject({
      total_winnings: null,
      winnings_by_token: [{ amount: '200' }, { amount: '200' }],
    });
    expect(await data(`player/${alice}?token=${usdc.id}`)).toMatchObject({ wins: 1, total_winnings: '200' });
  });
});
