import { randomUUID } from 'node:crypto';
import webhooks from '@starwake/plugin-webhooks';
import { dialects, startReceiver } from '@starwake/testing/vitest';
import { describe, expect, it } from 'vitest';
import { pings, setUp, token } from '../test/support.js';

describe.each(dialects)('managing webhooks on %s', (dialect) => {
  it('lists, changes, pauses and deletes, and shows no secret again', async () => {
    const { harness, subscribe, call, summary } = await setUp(dialect);
    const { port } = await startReceiver();
    const url = `http://user:hunter2@127.0.0.1:${port}/hook/T0KEN?token=T0KEN`;
    const { id, secret } = await subscribe({ url, contract_id: null, event_name: 'ping' });
    const listed = (await call('GET', '')).body;
    expect(listed).toMatchObject([{ id, kind: 'event', url: `http://***@127.0.0.1:${port}/***` }]);
    expect(JSON.stringify([listed, harness.logs, await harness.command('webhooks list')])).not.toMatch(
      new RegExp(`${secret}|hunter2|T0KEN`),
    );

    const patch = async (body: object) => (await call('PATCH', `/${id}`, body)).body;
    expect(await patch({ contract_id: token, event_name: null })).toMatchObject({
      contract_id: token,
      event_name: 'ping',
    });
    expect(await patch({ clear: ['event_name'], active: false })).toMatchObject({
      event_name: null,
      active: false,
    });
    harness.chain.emit(...pings(1));
    await harness.sync();
    await patch({ active: true });
    harness.chain.emit(...pings(2, 3));
    await harness.sync();
    expect(await summary(id)).toEqual({ delivered: 0, failed: 0, pending: 2 });
    const first = (await call('GET', `/${id}/deliveries?limit=1`)).body;
    const rest = (await call('GET', `/${id}/deliveries?after=${encodeURIComponent(first.next_cursor)}`)).body;
    expect(rest.deliveries).toMatchObject([{ id: first.deliveries[0].id - 1 }]);

    expect((await call('DELETE', `/${id.toUpperCase()}`)).body).toEqual({ deleted: id });
    expect(await harness.rows(webhooks.tables.deliveries)).toEqual([]);
  });

  it('names what is wrong with a request', async () => {
    const { subscribe, call } = await setUp(dialect);
    const { url } = await startReceiver();
    const { id } = await subscribe({ url });
    const cases: [string, string, object | undefined, number, string][] = [
      ['POST', '', {}, 400, 'url'],
      ['POST', '', { url: 'not a url' }, 400, 'url'],
      ['POST', '', { url: `${url}/a\u0000b` }, 400, 'url'],
      ['POST', '', { url, contract_id: 'C123' }, 400, 'contract'],
      ['POST', '', { url, contractId: token }, 400, 'contractId'],
      ['POST', '', { url, event_name: 'a\u0000b' }, 400, 'event_name'],
      ['POST', '', { url, kind: 'upgrade', event_name: 'ping' }, 400, 'event_name'],
      ['POST', '', { url, starting_seq: -1 }, 400, 'starting_seq'],
      ['PATCH', `/${id}`, { active: null }, 400, 'nothing to change'],
      ['DELETE', '/7', undefined, 400, 'UUID'],
      ['DELETE', `/${randomUUID()}`, undefined, 404, 'no webhook'],
    ];
    for (const [method, path, body, status, word] of cases) {
      const refusal = { status, body: { error: expect.stringContaining(word) } };
      expect(await call(method, path, body), JSON.stringify(body)).toMatchObject(refusal);
    }
  });

  it('follows the subscriptions of the config, and loses no queue when one is left out', async () => {
    const [before, after] = [await startReceiver(), await startReceiver()];
    const entry = { name: 'shop', url: before.url, secret: 'sixteen or more characters', starting_seq: 0 };
    const { harness, call, restartWith } = await setUp(dialect, { subscriptions: [entry] });
    const [{ id }] = (await call('GET', '')).body;
    expect((await call('DELETE', `/${id}`)).status).toBe(409);

    await restartWith({ subscriptions: [] });
    const listed = (await harness.command('webhooks list')).map((line) => JSON.parse(line));
    expect(listed).toMatchObject([{ id, active: false, summary: { failed: 1 } }]);

    await restartWith({ subscriptions: [{ ...entry, url: after.url }] });
    harness.chain.emit(...pings(1));
    harness.start();
    await expect.poll(after.values).toEqual([0, 1]);
    expect(before.requests).toEqual([]);
  });

  it('loses nothing when a nameless subscription is corrected, or left out for one start', async () => {
    const [wrong, right, stranger] = [await startReceiver(404), await startReceiver(), await startReceiver()];
    const entry = { url: wrong.url, secret: 'sixteen or more characters' };
    const other = { url: stranger.url, secret: 'the secret of somebody else' };
    const { harness, call, summary, restartWith } = await setUp(dialect, {
      subscriptions: [entry],
      maxAttempts: 1,
    });
    const [{ id }] = (await call('GET', '')).body;
    harness.chain.emit(...pings(1));
    harness.start();
    await expect.poll(() => summary(id)).toMatchObject({ failed: 1 });

    await restartWith({ subscriptions: [other] });
    harness.chain.emit(...pings(2, 3));
    await harness.sync();
    await restartWith({ subscriptions: [{ ...entry, url: right.url }] });
    const [{ id: otherId }] = (await call('GET', '')).body;
    expect(await summary(otherId)).toMatchObject({ failed: 2 });
    await expect(harness.command('webhooks delete', { id })).rejects.toThrow('in the config');
    await harness.command('webhooks delete', { id: otherId });
    harness.chain.emit(...pings(4));
    harness.start();
    await expect.poll(right.values).toEqual([1, 2, 3, 4]);
    expect((await call('GET', '')).body).toMatchObject([{ id, active: true }]);
  });
});
