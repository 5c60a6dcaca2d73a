import { events } from '@starwake/core';
import { generateChain } from '@starwake/testing';
import { dialects, testDatabase, testHarness } from '@starwake/testing/vitest';
import { describe, expect, it } from 'vitest';
import { runCommand } from '../../support/in-process.js';

describe.each(dialects)('verify on %s', (dialect) => {
  it('finds missing, extra and altered events, repairs them in place, and rebuilds the plugin', async () => {
    const database = await testDatabase(dialect);
    const harness = await testHarness(dialect, {
      chain: generateChain({ ledgers: 10 }),
      plugins: ['sep41'],
      database,
      rpc: true,
    });
    await harness.sync();
    const verify = (...flags) =>
      runCommand(['verify', '--rpc', harness.rpc.url, '--plugin', 'sep41', '--database', database, ...flags]);
    const state = async () => ({
      events: (await harness.rows(events)).map(({ event_id, value, decoded_value }) => [
        event_id,
        value,
        decoded_value,
      ]),
      activity: await harness.database.knex('contract_activity').orderBy('contract_id'),
      tables: await harness.snapshot(),
    });
    const sound = await state();

    const [missing, altered, moved] = (await harness.rows(events)).filter(
      ({ event_name }) => event_name === 'transfer',
    );
    const extra = `${moved.event_id.slice(0, -4)}9999`;
    await harness.database.transaction(async (transaction) => {
      await transaction('events').where({ event_id: missing.event_id }).delete();
      await transaction('events').where({ event_id: altered.event_id }).update({ value: 'AAAAAQ==' });
      await transaction('events').where({ event_id: moved.event_id }).update({ event_id: extra });
    });
    await harness.rebuild('sep41');
    expect(await harness.snapshot()).not.toEqual(sound.tables);

    const found = await verify();
    expect(found.code).toBe(1);
    expect(found.stdout.match(/^\w+ \d{19}-\d+$/gm)?.sort()).toEqual([
      `altered ${altered.event_id}`,
      `extra ${extra}`,
      `missing ${missing.event_id}`,
      `missing ${moved.event_id}`,
    ]);

    expect(await verify('--repair')).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('repaired 4 differences'),
    });
    expect(await state()).toEqual(sound);
    expect(await harness.database.table(events).get(altered)).toMatchObject({ seq: altered.seq });

    const beyond = await verify('--from', 1190);
    expect(beyond).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('found 0 differences'),
      stderr: expect.stringContaining('lacks ledgers 1190 to 1198'),
    });
  });

  it('finds and repairs transactions too', async () => {
    const database = await testDatabase(dialect);
    const chain = generateChain({ ledgers: 5 });
    const harness = await testHarness(dialect, { chain, plugins: ['transactions'], database, rpc: true });
    await harness.sync();
    const flags = ['--rpc', harness.rpc.url, '--plugin', 'transactions', '--database', database];
    const sound = await harness.snapshot();
    const lost = sound.transactions.filter(({ ledger }) => ledger === 1202);
    await harness.database.transaction((transaction) =>
      transaction('ledger_transactions').where({ ledger: 1202 }).delete(),
    );
    await harness.rebuild('transactions');
    expect((await harness.snapshot()).transactions).toHaveLength(sound.transactions.length - lost.length);

    const found = await runCommand(['verify', ...flags]);
    expect(found.code).toBe(1);
    expect(found.stdout.match(/(?<=^missing .*)[\da-f]{64}$/gm)?.sort()).toEqual(
      lost.map(({ tx_hash }) => tx_hash),
    );
    expect(await runCommand(['verify', '--repair', ...flags])).toMatchObject({ code: 0 });
    expect(await harness.snapshot()).toEqual(sound);
  });
});
