import { definePlugin } from '@starwake/core';
import { contract, entry, event, sc, SimulatedChain } from '@starwake/testing';
import { dialects, testHarness } from '@starwake/testing/vitest';
import { describe, expect, test } from 'vitest';
import { alice, begin, bob, carol, escrow, newMatch, play, usdc, xlm } from '../test/support.js';
import checkmate, { escrowEvents, matches, matchEvents, matchTransactions } from './index.js';

const plugins = [checkmate({ contracts: [escrow] })];
const names = { [alice]: 'alice', [bob]: 'bob' };
const stakes = ['alice deposit 100 match:deposit', 'bob deposit 100 match:deposit'];

async function money(harness, id) {
  const rows = (await harness.rows(matchTransactions)).filter(({ match_id }) => match_id === id);
  return rows
    .map((row) => {
      const flags = [row.refund && 'refund', !row.settled && 'unclaimed', row.second_payment && 'second'];
      return [names[row.player], row.type, `${row.amount}`, row.event_type, ...flags]
        .filter(Boolean)
        .join(' ');
    })
    .sort();
}

async function expectMatch(harness, id, match, rows) {
  expect((await harness.get(`/checkmate/match/${id}`)).data).toMatchObject(match);
  expect(await money(harness, id)).toEqual([...rows].sort());
}

const open = (dialect, options = {}) => testHarness(dialect, { rpc: true, plugins, ...options });

describe.each(dialects)('on %s', (dialect) => {
  test('failed reads drop nothing, are made good later, and survive an offline rebuild', async () => {
    const chain = new SimulatedChain();
    const [early, whole] = [begin(chain, 0), newMatch(1)];
    const startLedger = chain.latestLedger;
    play(chain, early.complete('Player1'), early.claim(alice), whole.create(1006), whole.deposit(bob));
    const harness = await open(dialect, { chain, startLedger, chainReads: false });
    await harness.sync();
    await expectMatch(harness, 0, { status: 'completed', player1: null, token: null }, [
      'bob deposit null match:deposit',
      'alice payout 200 match:completed',
    ]);
    await expectMatch(harness, 1, { player1: alice, token: null }, [stakes[1]]);

    await harness.restart({ chainReads: true });
    await harness.sync();
    const neverFailed = await open(dialect, { chain, startLedger });
    await neverFailed.sync();
    expect(await harness.snapshot()).toEqual(await neverFailed.snapshot());
    await expectMatch(harness, 0, { player1: alice, token: xlm.id, created_ledger: 1001 }, [
      stakes[1],
      'alice payout 200 match:completed',
    ]);

    await harness.restart({ chainReads: false });
    await harness.rebuild('checkmate');
    expect(await harness.snapshot()).toEqual(await neverFailed.snapshot());
  });

  test('look-alikes, admin events and repeated endings change no match and park nothing', async () => {
    const harness = await open(dialect);
    const match = begin(harness.chain, 0);
    play(harness.chain, match.complete('Player1'));
    await harness.sync();
    const before = [await harness.rows(matchEvents), await harness.rows(matchTransactions)];
    const types = [
      'created',
      'deposit',
      'activated',
      'completed',
      'claim',
      'cancelled',
      'rollback',
      'snapshot',
    ];
    const values = [
      sc.void(),
      sc.u32(0),
      sc.i128(0),
      sc.u64(2n ** 64n - 1n),
      sc.vec([]),
      sc.string('\0'.repeat(5000)),
      sc.map({ id: sc.u64(0) }),
      sc.vec([sc.string('0'), sc.string(alice)]),
    ];
    const strays = [
      ...types.flatMap((type) => values.map((value) => event(escrow, ['match', type], value))),
      ...values.map((value) => event(escrow, ['dispute', 'resolved'], value)),
      event(escrow, ['match', 'deposit'], sc.vec([sc.u64(0), sc.string(alice), sc.void()])),
      event(
        escrow,
        ['match', 'claim'],
        sc.vec([sc.u64(0), sc.address(alice), sc.i128(-1), sc.address(xlm.id)]),
      ),
      event(escrow, ['match', 'completed'], sc.vec([sc.u64(0), sc.variant('constructor')])),
      event(escrow, ['dispute', 'voted'], sc.vec([sc.u64(0), sc.address(bob), sc.bool(true), sc.i128(1)])),
      event(escrow, ['admin', 'dispute_period'], sc.u32(0)),
      event(escrow, ['admin', 'fee_tiers_set']),
      event(escrow, [sc.string('match:cancelled')], sc.u64(0)),
      event(escrow, [sc.string('x'.repeat(5000)), sc.u32(1)]),
      event(escrow, []),
    ];
    harness.chain.emit(...strays, event(contract('impostor'), ['match', 'cancelled'], sc.u64(0)));
    await harness.sync();
    expect([await harness.rows(matchEvents), await harness.rows(matchTransactions)]).toEqual(before);
    expect(await harness.rows(escrowEvents)).toHaveLength(strays.length + 2);

    play(harness.chain, match.complete('Player2'), match.abandon('rollback'), match.create(1));
    await harness.sync();
    await expectMatch(harness, 0, { status: 'completed', winner: 'player1', created_ledger: 1001 }, [
      ...stakes,
      'alice payout 200 match:completed unclaimed',
    ]);
  });

  test('two deployments keep their matches apart', async () => {
    const other = contract('second escrow');
    const harness = await open(dialect, { plugins: [checkmate({ contracts: [escrow, other] })] });
    begin(harness.chain, 0);
    begin(harness.chain, 0, { escrow: other, stake: 5n });
    await harness.sync();
    expect((await harness.get('/checkmate/matches')).data).toHaveLength(2);
    expect((await harness.get('/checkmate/match/0')).data.stake_amount).toBe('100');
    expect((await harness.get(`/checkmate/match/0?contract_id=${other}`)).data.stake_amount).toBe('5');
  });
});

describe('handlers', () => {
  test('match 0 is pending until the second deposit, and a claim settles its payout', async () => {
    const harness = await open('sqlite');
    const match = newMatch(0, { feeBps: 500n, referrer: carol, platform: 'ChessDotCom' });
    const step = async (call) => {
      play(harness.chain, call);
      await harness.sync();
    };
    await step(match.create(1001));
    const terms = { token: xlm.id, game_id: '1000000000', platform: 'chessdotcom', created_ledger: 1001 };
    await expectMatch(harness, 0, { ...terms, status: 'pending', stake_amount: '100' }, []);
    await step(match.deposit(alice));
    await expectMatch(harness, 0, { status: 'pending' }, stakes.slice(0, 1));
    await step(match.deposit(bob));
    await expectMatch(harness, 0, { status: 'active', completed_ledger: null, winner: null }, stakes);
    await step(match.complete('Player2'));
    const ended = { status: 'completed', winner: 'player2', completed_ledger: 1004 };
    await expectMatch(harness, 0, ended, [...stakes, 'bob payout 200 match:completed unclaimed']);
    await step(match.claim(bob));
    await expectMatch(harness, 0, ended, [...stakes, 'bob payout 190 match:completed']);
    // One for the match, and one for the contract's counter.
    expect(harness.rpc.requests.filter(({ method }) => method === 'getLedgerEntries')).toHaveLength(2);
  });

  test('every other ending gives its status and its money', async () => {
    const chain = new SimulatedChain();
    const [draw, finalized, upheld, overturned, rolledBack, paused] = [0, 1, 2, 3, 4, 5].map((id) =>
      begin(chain, id),
    );
    const [cancelled, expired, unfunded, old] = [newMatch(6), newMatch(7), newMatch(8), begin(chain, 9)];
    play(chain, draw.complete('Draw'), draw.claim(alice));
    play(chain, finalized.propose('Player1', 9000), finalized.finalize(), finalized.claim(alice));
    play(
      chain,
      upheld.propose('Player1', 9000),
      upheld.dispute(0, bob, 7n),
      upheld.vote(carol, false),
      upheld.resolve(false),
    );
    play(
      chain,
      overturned.propose('Player1', 9000),
      overturned.dispute(1, bob, 7n),
      overturned.resolve(true),
    );
    play(chain, rolledBack.abandon('rollback'));
    play(
      chain,
      paused.signal('paused'),
      paused.signal('resumed'),
      paused.signal('heartbeat', sc.address(bob), sc.u64(5)),
    );
    play(chain, paused.signal('ora_vote', sc.address(carol), sc.u32(1)), paused.signal('paused'));
    play(chain, cancelled.create(1), cancelled.deposit(bob), cancelled.abandon('cancelled'));
    play(chain, expired.create(1), expired.deposit(alice), expired.abandon('expired'));
    play(chain, unfunded.create(1), unfunded.abandon('cancelled'));
    play(chain, old.signal('completed', sc.variant('Player1')));
    const harness = await open('sqlite', { chain });
    await harness.sync();

    const expected = [
      [
        { status: 'completed', winner: 'draw' },
        [...stakes, 'alice payout 100 match:completed', 'bob payout 100 match:completed unclaimed'],
      ],
      [
        { status: 'completed', winner: 'player1' },
        [...stakes, 'alice payout 200 match:finalized', 'alice payout 200 match:claim second'],
      ],
      [
        { status: 'completed', winner: 'player1' },
        [...stakes, 'bob fee 7 dispute:created', 'alice payout 200 dispute:resolved'],
      ],
      [
        { status: 'completed', winner: 'draw' },
        [
          ...stakes,
          'bob fee 7 dispute:created',
          'bob fee 7 dispute:resolved refund',
          'alice payout 100 dispute:resolved',
          'bob payout 100 dispute:resolved',
        ],
      ],
      [
        { status: 'cancelled' },
        [...stakes, 'alice fee 100 match:rollback refund', 'bob fee 100 match:rollback refund'],
      ],
      [{ status: 'active', state: 'Paused' }, stakes],
      [{ status: 'cancelled' }, [stakes[1], 'bob fee 100 match:cancelled refund']],
      [{ status: 'expired', state: 'Cancelled' }, [stakes[0], 'alice fee 100 match:expired refund']],
      [{ status: 'cancelled' }, []],
      [{ status: 'completed' }, [...stakes, 'alice payout 200 match:completed unclaimed']],
    ];
    for (const [id, [match, rows]] of expected.entries()) await expectMatch(harness, id, match, rows);
    const { data } = await harness.get('/checkmate/events/2');
    expect(data.slice(-4).map(({ event_type, status, winner }) => [event_type, status, winner])).toEqual([
      ['match:pending_result', 'active', null],
      ['dispute:created', 'active', null],
      ['dispute:voted', 'active', null],
      ['dispute:resolved', 'completed', 'player1'],
    ]);
    const unmatched = new Set((await harness.rows(escrowEvents)).map(({ event_type }) => event_type));
    expect([...unmatched]).toEqual(['player:snapshot']);
  });

  test("the second player's refund is in the second token", async () => {
    const harness = await open('sqlite');
    const match = newMatch(0);
    const creation = match.create(1001, {
      token_b: sc.address(usdc.id),
      conversion_rate: sc.i128(2_500_000),
    });
    play(harness.chain, creation, match.deposit(alice), match.deposit(bob), match.abandon('rollback'));
    await harness.sync();
    const refunds = (await harness.rows(matchTransactions)).filter(({ refund }) => refund);
    expect(Object.fromEntries(refunds.map(({ player, amount, token }) => [player, [amount, token]]))).toEqual(
      {
        [alice]: [100n, xlm.id],
        [bob]: [25n, usdc.id],
      },
    );
  });

  test('an archived record is read, and the getter is asked only for a missing one', async () => {
    const harness = await open('sqlite');
    const { chain } = harness;
    const [archived, missing] = [newMatch(0).create(1001), newMatch(1).create(1002)];
    play(chain, archived, { events: missing.events });
    chain.archiveEntries(entry.key(archived.set[0]));
    chain.stubCall(escrow, 'get_match', newMatch(1).record(1002));
    await harness.sync();
    expect((await harness.rows(matches)).map(({ game_id }) => game_id)).toEqual(['g0000000', 'g0000001']);
    expect(harness.rpc.requests.filter(({ method }) => method === 'simulateTransaction')).toHaveLength(1);
  });

  test('live changes notify once, and history and rebuilds not at all', async () => {
    const seen = [];
    const listener = definePlugin({
      name: 'listener',
      version: 1,
      setup: ({ sink }) => sink({ name: 'all', write: ({ notifications }) => seen.push(...notifications) }),
    });
    const harness = await open('sqlite', { plugins: [...plugins, listener] });
    begin(harness.chain, 0);
    await harness.sync();
    const match = begin(harness.chain, 1);
    play(harness.chain, match.complete('Player1'), match.claim(alice));
    await harness.sync();
    await harness.rebuild('checkmate');
    await harness.sync();
    expect(seen.map(({ name }) => name)).toEqual([
      'match.created',
      'match.activated',
      'match.completed',
      'match.claimed',
    ]);
    expect(seen[2]).toMatchObject({
      contractId: escrow,
      payload: { match_id: 1, winner: 'player1', player1: alice, token: xlm.id, details: { amount: '200' } },
    });
  });
});
