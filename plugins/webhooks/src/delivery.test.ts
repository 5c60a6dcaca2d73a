import { createHmac } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { definePlugin, events } from '@starwake/core';
import webhooks from '@starwake/plugin-webhooks';
import { contract, event, sc } from '@starwake/testing';
import { dialects, startReceiver } from '@starwake/testing/vitest';
import { describe, expect, it } from 'vitest';
import { pings, range, setUp, token } from '../test/support.js';

const { deliveries, subscriptions } = webhooks.tables;

describe.each(dialects)('webhook delivery on %s', (dialect) => {
  it('sends the events that match, signed both ways, and no history', async () => {
    const { harness, subscribe, summary } = await setUp(dialect);
    const receiver = await startReceiver();
    const hook = await subscribe({ url: receiver.url, contract_id: token, event_name: 'ping' });
    harness.chain.emit(
      event(contract('other'), ['ping']),
      event(token, ['pong']),
      event(token, ['ping'], sc.string('é')),
    );
    harness.start();
    await expect.poll(() => summary(hook.id)).toEqual({ delivered: 1, failed: 0, pending: 0 });

    const { headers, text, body } = receiver.accepted[0]!;
    expect(body).toMatchObject({ contract_id: token, event_name: 'ping', decoded_value: 'é' });
    expect(await harness.get(`/events/${body.event_id}`)).toMatchObject(body);
    const standard = createHmac('sha256', Buffer.from(hook.standard_secret.replace('whsec_', ''), 'base64'))
      .update(`${headers['webhook-id']}.${headers['webhook-timestamp']}.${text}`)
      .digest('base64');
    expect(hook.secret).toMatch(/^[0-9a-f]{64}$/);
    expect(headers).toMatchObject({
      'content-length': String(Buffer.byteLength(text)),
      'x-lumenqraph-signature': `sha256=${createHmac('sha256', hook.secret).update(text).digest('hex')}`,
      'x-lumenqraph-attempt': '0',
      'x-lumenqraph-event': 'contract.event',
      'webhook-signature': `v1,${standard}`,
    });
  });

  it('sends history only to a subscription whose starting_seq asks for it', async () => {
    const { harness, subscribe, summary } = await setUp(dialect);
    const [all, later, live] = [await startReceiver(), await startReceiver(), await startReceiver()];
    harness.chain.emit(...pings(1, 2));
    await harness.sync();
    const second = (await harness.rows(events))[1]!;
    await subscribe({ url: all.url, starting_seq: 0 });
    await subscribe({ url: later.url, starting_seq: second.seq });
    const { id } = await subscribe({ url: live.url });
    harness.chain.emit(...pings(3));
    harness.start();

    await expect.poll(all.values).toEqual([0, 1, 2, 3]);
    await expect.poll(later.values).toEqual([2, 3]);
    await expect.poll(() => summary(id)).toEqual({ delivered: 1, failed: 0, pending: 0 });
    expect(await harness.database.table(deliveries).count()).toBe(7);
  });

  it('queues a replay that is longer than one step in full', async () => {
    const { harness, subscribe, summary } = await setUp(dialect);
    harness.chain.emit(...pings(...range(1, 2100)));
    await harness.sync();
    const { id } = await subscribe({ url: (await startReceiver('hang')).url, starting_seq: 0 });
    harness.start();
    await expect.poll(() => summary(id)).toEqual({ delivered: 0, failed: 0, pending: 2101 });
  });

  it('queues nothing for a backfill', async () => {
    const { harness, subscribe } = await setUp(dialect);
    await subscribe({ url: (await startReceiver()).url });
    const other = contract('other');
    await harness.restart({ contracts: [token] });
    harness.chain.emit(event(other, ['ping']), ...pings(1));
    await harness.sync();
    await harness.restart({ contracts: [token, other] });
    await harness.sync();

    expect(await harness.database.table(events).count({ where: { contract_id: other } })).toBe(1);
    expect(await harness.database.table(deliveries).count()).toBe(1);
  });

  it('sends upgrades and notifications to their own kinds, and not again on a rebuild', async () => {
    const notifier = (name: string, news: string, payload: object) =>
      definePlugin({
        name,
        version: 1,
        setup: ({ subscribe }) =>
          subscribe({ topics: ['ping'] }, (_event, { notify }) => notify(news, payload, token)),
      });
    const plugins = [
      notifier('specs', 'upgrade', { version: 2, breaking: true, version_id: 7 }),
      notifier('loans', 'defaulted', { owed: 2n ** 100n }),
    ];
    const { harness, subscribe } = await setUp(dialect, {}, { plugins });
    const [upgrades, news] = [await startReceiver(), await startReceiver()];
    await subscribe({ url: upgrades.url, kind: 'upgrade', contract_id: token });
    await subscribe({ url: news.url, kind: 'notification', event_name: 'loans.defaulted' });
    await subscribe({ url: news.url, kind: 'notification', event_name: 'repaid' });
    harness.chain.emit(...pings(1));
    await harness.sync();
    await harness.rebuild('loans');
    await harness.sync();
    expect(await harness.database.table(deliveries).count()).toBe(2);
    expect(await harness.database.table(deliveries).count({ where: { upgrade_id: 7 } })).toBe(1);

    harness.start();
    await expect
      .poll(() => upgrades.accepted[0]?.body)
      .toEqual({ type: 'contract.upgraded', contract_id: token, version: 2, breaking: true });
    await expect
      .poll(() => news.accepted[0]?.body)
      .toMatchObject({ type: 'loans.defaulted', data: { owed: String(2n ** 100n) } });
  });

  it('disables a failing subscription, and can redrive what passed meanwhile', async () => {
    const { harness, subscribe, summary, call } = await setUp(dialect, {
      maxAttempts: 2,
      failureThreshold: 2,
    });
    const receiver = await startReceiver(500);
    const { id } = await subscribe({ url: receiver.url });
    expect((await call('POST', `/${id}/reenable`)).status).toBe(400);
    harness.chain.emit(...pings(1, 2));
    harness.start();
    await expect
      .poll(async () => (await call('GET', '')).body)
      .toMatchObject([
        { active: false, auto_disabled_reason: 'Auto-disabled after 2 consecutive delivery failures' },
      ]);
    harness.chain.emit(...pings(3));
    await expect.poll(() => summary(id)).toEqual({ delivered: 0, failed: 3, pending: 0 });
    expect((await call('GET', `/${id}/deliveries`)).body.deliveries).toMatchObject([
      { attempts: 0, last_error: 'the subscription was disabled' },
      { attempts: 2, last_error: 'HTTP 500' },
      { attempts: 2, last_error: 'HTTP 500' },
    ]);

    receiver.behaviour = 204;
    expect((await call('POST', `/${id}/reenable`)).body).toEqual({ reenabled: true });
    expect((await call('POST', `/${id}/redrive?since=2999-01-01T00:00:00Z`)).body).toEqual({ redriven: 0 });
    expect((await call('POST', `/${id}/redrive`)).body).toEqual({ redriven: 3 });
    await expect.poll(receiver.values).toEqual([1, 2, 3]);
  });

  it('delivers to one receiver while another holds every slot, and spends no attempt on a stop', async () => {
    const { harness, subscribe, summary } = await setUp(dialect, { concurrency: 2, timeoutSeconds: 3600 });
    const [dead, alive] = [await startReceiver('hang'), await startReceiver()];
    const stuck = await subscribe({ url: dead.url });
    harness.chain.emit(...pings(...range(1, 10)));
    harness.start();
    await expect.poll(() => dead.requests.length).toBe(2);
    const { id } = await subscribe({ url: alive.url });
    harness.chain.emit(...pings(...range(11, 20)));
    await expect.poll(() => summary(id)).toMatchObject({ delivered: 10 });
    expect(await (await harness.fetch('/metrics')).text()).toContain('starwake_webhook_pending_backlog 20\n');

    await harness.stop();
    const untried = { subscription_id: stuck.id, attempts: 0, next_attempt_at: { lte: new Date() } };
    expect(await harness.database.table(deliveries).count({ where: untried })).toBe(20);
  });

  it('waits for an answer that is on its way when it stops, so that the message is not sent again', async () => {
    const { harness, subscribe, summary } = await setUp(dialect);
    let answer;
    const receiver = await startReceiver((response) => (answer = () => response.end()));
    const { id } = await subscribe({ url: receiver.url });
    harness.chain.emit(...pings(1));
    harness.start();
    await expect.poll(() => answer).toBeDefined();
    await Promise.all([harness.stop(), sleep(300).then(answer)]);
    expect(await summary(id)).toEqual({ delivered: 1, failed: 0, pending: 0 });
  });

  it('keeps an event from pruning until it is delivered', async () => {
    const { harness, subscribe, summary } = await setUp(dialect, {}, { retentionLedgers: 5 });
    const receiver = await startReceiver();
    const { id } = await subscribe({ url: receiver.url, event_name: 'ping' });
    harness.chain.emit(...pings(1), event(token, ['pong']));
    harness.chain.advanceTo(harness.chain.latestLedger + 50);
    await harness.sync();
    expect(await harness.rows(events)).toMatchObject([{ decoded_value: 1 }]);

    harness.start();
    await expect.poll(() => summary(id)).toMatchObject({ pending: 0 });
    expect(receiver.values()).toEqual([1]);
    await harness.stop();
    await harness.sync();
    expect(await harness.rows(events)).toEqual([]);
  });

  it('prunes old deliveries, unless they are pending', async () => {
    const { harness, subscribe } = await setUp(dialect, { retentionDays: 7 });
    await subscribe({ url: (await startReceiver('hang')).url });
    harness.chain.emit(...pings(1, 2, 3));
    await harness.sync();
    const [old, pending, recent] = (await harness.rows(deliveries)).map(({ id }) => id);
    await harness.database.transaction(async (transaction) => {
      const table = harness.database.table(deliveries, transaction);
      await table.query({ id: { ne: recent } }).update({ created_at: new Date(Date.now() - 8 * 86_400_000) });
      await table.query({ id: { ne: pending } }).update({ status: 'delivered' });
    });
    harness.start();
    await expect.poll(() => harness.database.table(deliveries).get({ id: old! })).toBeUndefined();
    expect(await harness.rows(deliveries)).toMatchObject([{ id: pending }, { id: recent }]);
  });
});

it('gives a message the same ids whatever its row number, as after a restore, and no other message', async () => {
  const notifier = definePlugin({
    name: 'loans',
    version: 1,
    setup: ({ subscribe }) =>
      subscribe({ topics: ['ping'] }, (_event, { notify }) => [1, 2].forEach(() => notify('due', {}))),
  });
  async function idsSent(rowsBefore: number) {
    const receiver = await startReceiver();
    const entry = { name: 'shop', url: receiver.url, secret: 'sixteen or more characters' };
    const others = range(1, rowsBefore).map((at) => ({
      ...entry,
      name: `${at}`,
      url: `${receiver.url}?other`,
    }));
    const { harness, call } = await setUp(
      'sqlite',
      { subscriptions: [...others, entry, { ...entry, kind: 'notification' }] },
      { plugins: [notifier] },
    );
    harness.chain.emit(...pings(1, 2));
    harness.start();
    await expect.poll(() => receiver.accepted.length).toBe(6 + 2 * rowsBefore);
    const { id } = (await call('GET', '')).body.find((row: { name: string }) => row.name === 'shop');
    const sent = receiver.accepted.map(({ headers, body }) => ({
      id: headers['webhook-id'],
      number: headers['x-lumenqraph-delivery-id'],
      about: body.event_id ?? body.type,
    }));
    expect(sent.map((each) => each.id)).toContain(
      (await call('GET', `/${id}/deliveries`)).body.deliveries[0].webhook_id,
    );
    return sent;
  }
  const first = await idsSent(0);
  expect(new Set(first.flatMap(({ id, number }) => [id, number])).size).toBe(12);
  expect(await idsSent(3)).toEqual(expect.arrayContaining(first));
});

describe('secrets and targets', () => {
  it('encrypts secrets once a key is set, holds deliveries while it is wrong, and rotates it', async () => {
    const { harness, subscribe, restartWith } = await setUp('sqlite');
    const receiver = await startReceiver();
    const before = await subscribe({ url: receiver.url });
    const encryptionKey = 'a passphrase for this test';
    await restartWith({ encryptionKey });
    const after = await subscribe({ url: receiver.url, event_name: 'never' });
    const stored = JSON.stringify(await harness.rows(subscriptions));
    for (const { secret } of [before, after]) expect(stored).not.toContain(secret);

    await restartWith({ encryptionKey: 'some other passphrase' });
    harness.chain.emit(...pings(1));
    harness.start();
    await expect.poll(() => JSON.stringify(harness.logs)).toContain('WEBHOOK_ENCRYPTION_KEY');
    expect(await harness.rows(deliveries)).toMatchObject([{ status: 'pending', attempts: 0 }]);

    await restartWith({ encryptionKey: 'the passphrase after it', previousEncryptionKey: encryptionKey });
    await restartWith({ encryptionKey: 'the passphrase after it' });
    harness.start();
    await expect.poll(receiver.values).toEqual([1]);
    const { headers, text } = receiver.accepted[0]!;
    expect(headers['x-lumenqraph-signature']).toContain(
      createHmac('sha256', before.secret).update(text).digest('hex'),
    );
  });

  it('refuses a loopback target by default, when it is made and when it is sent to', async () => {
    const { harness, subscribe, call, restartWith } = await setUp('sqlite', { maxAttempts: 1 });
    const receiver = await startReceiver();
    await subscribe({ url: receiver.url });
    await restartWith({ allowPrivateTargets: undefined });
    const last_error = expect.stringContaining('allowPrivateTargets');
    expect(await call('POST', '', { url: receiver.url })).toMatchObject({
      status: 400,
      body: { error: last_error },
    });
    harness.chain.emit(...pings(1));
    harness.start();
    await expect.poll(() => harness.rows(deliveries)).toMatchObject([{ status: 'failed', last_error }]);
    expect(receiver.connections).toBe(0);
  });
});
