import { column, definePlugin, events, table } from '@starwake/core';
import sep41 from '@starwake/plugin-sep41';
import { account, event, sc } from '@starwake/testing';
import { dialects, testHarness } from '@starwake/testing/vitest';
import { describe, expect, it } from 'vitest';
import { A, add, counter, totals } from '../../support/counter.js';

const [alice, bob] = [account('alice'), account('bob')];
const seen = table('seen', { columns: { id: column.text(), value: column.json() }, primaryKey: ['id'] });
const watcher = (topics?: string[]) =>
  definePlugin({
    name: 'watcher',
    version: 1,
    tables: { seen },
    setup: ({ subscribe }) => subscribe({ topics }, ({ id, value }, { db }) => db.seen.insert({ id, value })),
  });

describe.each(dialects)('what events can hold, on %s', (dialect) => {
  it('field case 8: a subscription sees its name with any number of topics, and as a String', async () => {
    const harness = await testHarness(dialect, { plugins: [watcher(['transfer'])], rpc: true });
    const topicLists = [
      ['transfer', alice, bob],
      ['transfer', alice, bob, 'x'],
      ['transfer', alice, bob, 'x', 'y'],
      [sc.string('transfer'), alice, bob],
      ['other', 'transfer'],
      [],
    ];
    harness.chain.emit(...topicLists.map((topics, position) => event(A, topics, sc.u32(position))));
    await harness.sync();
    expect((await harness.rows(seen)).map(({ value }) => value)).toEqual([0, 1, 2, 3]);
  });

  it('field case 10: text with NUL or invalid UTF-8, and a key named __proto__, are stored and recoverable', async () => {
    const harness = await testHarness(dialect, { plugins: [watcher(), counter()], rpc: true });
    const [nul, invalid] = ['AAAADgAAAANhAGIA', 'AAAADgAAAAL//gAA'];
    const keyed = sc.map([
      [sc.string('a\0b'), sc.u32(1)],
      [sc.string(Buffer.from('fffe', 'hex')), sc.u32(2)],
      [sc.string('__proto__'), sc.map({ polluted: sc.bool(true) })],
    ]);
    harness.chain.emit(
      event(A, [sc.raw(nul)], sc.raw(invalid)),
      event(A, [sc.raw(invalid)], sc.raw(nul)),
      event(A, ['map'], keyed),
      add(1),
    );
    await harness.sync();

    const stored = await harness.rows(events);
    expect(stored.slice(0, 2)).toMatchObject([
      { topics: [nul], decoded_topics: ['0x610062'], value: invalid, decoded_value: '0xfffe' },
      { topics: [invalid], decoded_topics: ['0xfffe'], value: nul, decoded_value: '0x610062' },
    ]);
    for (const value of [
      (await harness.get(`/events/${stored[2].event_id}`)).decoded_value,
      (await harness.rows(seen))[2].value,
    ]) {
      expect(Object.entries(value).sort()).toEqual([
        ['0x610062', 1],
        ['0xfffe', 2],
        ['__proto__', { polluted: true }],
      ]);
    }
    expect(await totals(harness)).toEqual([1n]);
  });

  it('field case 11: large amounts are exact everywhere, and sort and sum exactly', async () => {
    const harness = await testHarness(dialect, { plugins: [sep41], rpc: true });
    const bodies = [
      sc.raw('AAAACn////////////////////8='),
      sc.raw('AAAACv////////////////////8='),
      sc.map({ amount: sc.i128(2n ** 53n + 1n) }),
    ];
    harness.chain.emit(...bodies.map((body) => event(A, ['transfer', alice, bob], body)));
    await harness.sync();

    const [largest, negative, unsafe] = ['170141183460469231731687303715884105727', '-1', '9007199254740993'];
    expect((await harness.rows(events)).map((row) => row.decoded_value)).toEqual([
      largest,
      negative,
      { amount: unsafe },
    ]);
    const { data } = await harness.get('/tables/token_transfers?order=amount');
    expect(data.map(({ amount }) => amount)).toEqual([negative, unsafe, largest]);
    const { knex, amounts } = harness.database;
    const total = String(BigInt(largest) - 1n + BigInt(unsafe));
    expect(
      await knex('token_transfers').first({
        text: amounts.sum('amount'),
        numeric: amounts.sum('amount_numeric'),
      }),
    ).toEqual({ text: total, numeric: total });
  });

  it('field case 12: an event with an unknown ScVal tag is kept raw and flagged', async () => {
    const harness = await testHarness(dialect, { plugins: [counter()], rpc: true });
    harness.chain.emit(event(A, ['add'], sc.raw('AAAAYw==')), add(1));
    await harness.sync();
    expect(await harness.rows(events)).toMatchObject([
      { value: 'AAAAYw==', decoded_value: { _xdr: 'AAAAYw==' }, event_name: 'add', undecodable: true },
      { undecodable: false },
    ]);
    expect(await totals(harness)).toEqual([1n]);
  });

  it('field case 13: a page of 10,000 events is one transaction', async () => {
    const commits: number[] = [];
    const spy = counter('spy', {
      setup: ({ hooks }) => hooks.afterCommit.tap('test', ({ events }) => void commits.push(events.length)),
    });
    const harness = await testHarness(dialect, { plugins: [watcher(), spy], rpc: true });
    harness.chain.emit(...Array.from({ length: 10_000 }, () => add(1)));
    await harness.sync();
    expect(commits.filter(Boolean)).toEqual([10_000]);
    expect(await harness.database.table(seen).count()).toBe(10_000);
  });

  it('stores huge names, huge values and deep nesting, and goes on', async () => {
    const harness = await testHarness(dialect, { plugins: [watcher(), counter()] });
    const nested = (depth: number) =>
      sc.raw(Buffer.from('000000100000000100000001'.repeat(depth) + '00000001', 'hex').toString('base64'));
    const noise = Array.from({ length: 2000 }, (_, position) => account(`${position}`)).join('');
    harness.chain.emit(
      event(A, [sc.string(noise)], sc.map([[sc.string(noise), sc.string(noise)]])),
      ...[100, 300, 20_000].map((depth) => event(A, ['deep'], nested(depth))),
      add(1),
    );
    await harness.sync();
    expect(await harness.rows(events)).toHaveLength(5);
    expect(await totals(harness)).toEqual([1n]);
  });
});
