import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { events } from '@starwake/core';
import webhooks from '@starwake/plugin-webhooks';
import {
  type Dialect,
  dialects,
  type Received,
  startReceiver,
  testDatabase,
  testFolder,
} from '@starwake/testing/vitest';
import { describe, expect, it } from 'vitest';
import { pings, range, setUp } from '../../../plugins/webhooks/test/support.js';
import { startCli } from '../../support/cli.js';

/** Ingests in this process, which sends nothing, and starts senders as processes of their own. */
async function cluster(dialect: Dialect, options: object) {
  const database = await testDatabase(dialect);
  const parts = await setUp(dialect, {}, { database });
  const cwd = testFolder();
  const config = { database, plugins: [['webhooks', { allowPrivateTargets: true, ...options }]] };
  writeFileSync(join(cwd, 'indexer.config.json'), JSON.stringify(config));
  return { ...parts, startSender: () => startCli(['start', '--role', 'worker', '--port', 0], { cwd }) };
}

describe.each(dialects)('webhooks with two sender processes on %s', (dialect) => {
  it('field case 18: a receiver that never answers slows no indexing, and gets all once it recovers', async () => {
    const { harness, subscribe, summary, startSender } = await cluster(dialect, {
      timeoutSeconds: 2,
      retrySeconds: 0.1,
    });
    const receiver = await startReceiver('hang');
    const { id } = await subscribe({ url: receiver.url });
    const [sender] = [startSender(), startSender()];
    harness.chain.emit(...pings(...range(1, 10)));
    await harness.sync();
    await sender.until(() => receiver.requests.length > 0);

    for (let from = 11; from <= 100; from += 10) {
      harness.chain.emit(...pings(...range(from, from + 9)));
      await harness.sync();
    }
    expect(await harness.database.table(events).count()).toBe(101);
    expect(await summary(id)).toEqual({ delivered: 0, failed: 0, pending: 100 });
    // As many time-outs as would disable it, if attempts counted.
    const timedOut = { where: { last_error: 'no answer in 2 s' } };
    await expect
      .poll(() => harness.database.table(webhooks.tables.deliveries).count(timedOut))
      .toBeGreaterThanOrEqual(10);

    receiver.behaviour = 200;
    await expect.poll(() => summary(id)).toEqual({ delivered: 100, failed: 0, pending: 0 });
    expect(receiver.values()).toEqual(range(1, 100));
  });

  it('field case 19: a sender killed mid-delivery loses nothing, and a repeat has the same id', async () => {
    const { harness, subscribe, summary, startSender } = await cluster(dialect, {
      timeoutSeconds: 5,
      retrySeconds: 0.1,
    });
    const receiver = await startReceiver('hang');
    const { id } = await subscribe({ url: receiver.url });
    harness.chain.emit(...pings(...range(1, 200)));
    await harness.sync();

    // A sender keeps five requests open, so ten at once means that both are mid-delivery.
    const held = new Set<{ end(): void }>();
    receiver.behaviour = (response) => held.add(response.on('close', () => held.delete(response)));
    const [victim, survivor] = [startSender(), startSender()];
    await survivor.until(() => held.size === 10);
    await victim.stop('SIGKILL');
    receiver.behaviour = 200;
    for (const response of held) response.end();

    await expect.poll(() => summary(id)).toEqual({ delivered: 200, failed: 0, pending: 0 });
    expect(receiver.values()).toEqual(range(1, 200));
    const distinct = (of: (request: Received) => unknown[]) =>
      new Set(receiver.requests.map((request) => of(request).join())).size;
    expect(receiver.requests.length).toBeGreaterThan(200);
    expect(distinct(({ headers }) => [headers['x-lumenqraph-delivery-id']])).toBe(200);
    expect(
      distinct(({ headers, text }) => [headers['x-lumenqraph-delivery-id'], headers['webhook-id'], text]),
    ).toBe(200);
    // No attempt was made by both.
    expect(distinct(({ headers }) => [headers['webhook-id'], headers['x-lumenqraph-attempt']])).toBe(
      receiver.requests.length,
    );
    expect((await survivor.stop()).code).toBe(0);
  });
});
