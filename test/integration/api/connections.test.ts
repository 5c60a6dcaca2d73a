import { once } from 'node:events';
import { get } from 'node:http';
import { connect } from 'node:net';
import { definePlugin, events } from '@starwake/core';
import { event, sc } from '@starwake/testing';
import { dialects, testHarness } from '@starwake/testing/vitest';
import { describe, expect, it, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { jar } from './support/tips.js';

const request = (path: string, ...headers: string[]) =>
  [`GET ${path} HTTP/1.1`, 'Host: localhost', ...headers, '', ''].join('\r\n');

/** Sends these on one connection, without waiting for answers. */
async function pipeline(api, ...requests: string[]) {
  const socket = connect(Number(new URL(await api.url()).port), '127.0.0.1').on('error', () => undefined);
  onTestFinished(() => void socket.destroy());
  let text = '';
  socket.on('data', (chunk) => (text += chunk)).write(requests.join(''));
  return { socket, statuses: () => [...text.matchAll(/HTTP\/1.1 (\d+)/g)].map(([, status]) => status) };
}

const openStreams = async (api) =>
  /^starwake_open_streams (\d+)/m.exec(await (await api.fetch('/metrics')).text())[1];

describe('pipelined requests', () => {
  it('are answered in order', async () => {
    const api = await testHarness('sqlite');
    const paths = ['/events', '/nowhere', '/events?limit=x', '/livez'];
    const { statuses } = await pipeline(api, ...paths.map((path) => request(path)));
    await expect.poll(statuses).toEqual(['200', '404', '400', '200']);
  });

  it('hold no stream once their client has gone', async () => {
    const api = await testHarness('sqlite');
    const { socket, statuses } = await pipeline(api, ...Array(5).fill(request('/stream/events')));
    await expect.poll(statuses).toEqual(['200']);
    socket.destroy();
    await expect.poll(() => openStreams(api)).toBe('0');
  });

  const handshake = request(
    '/stream/events',
    'Connection: Upgrade',
    'Upgrade: websocket',
    'Sec-WebSocket-Version: 13',
    `Sec-WebSocket-Key: ${Buffer.alloc(16).toString('base64')}`,
  );
  it.each([
    ['a WebSocket handshake', [handshake]],
    ['over 100', Array(101).fill(request('/livez'))],
  ])('close their connection, and no more, with %s behind a stream', async (_, waiting) => {
    const api = await testHarness('sqlite');
    const { socket } = await pipeline(api, request('/stream/events'), ...waiting);
    await expect.poll(() => socket.closed).toBe(true);
    await expect.poll(() => openStreams(api)).toBe('0');
  });
});

it('drops the clients that have waited longest once unread answers and messages pass 256 MB', async () => {
  const text = 'x'.repeat(100 * 2 ** 20);
  const socket = {
    protocol: 'text',
    serve: (client) => client.send(text).then(() => once(client.signal, 'abort')),
  };
  const plugin = definePlugin({
    name: 'large',
    version: 1,
    setup({ routes }) {
      routes.get('/json', { summary: 'As JSON' }, () => text);
      routes.get('/text', { summary: 'As it is', socket }, () => new Response(text));
    },
  });
  const url = `${await (await testHarness('sqlite', { plugins: [plugin] })).url()}/large`;
  const client = new WebSocket(`${url}/text`, 'text', { maxPayload: 2 * text.length });
  await once(
    client.on('open', () => client.pause()),
    'open',
  );
  const responses = [];
  for (const path of ['json', 'text', 'text'])
    responses.push((await once(get(`${url}/${path}`), 'response'))[0]);

  const outcomes = await Promise.allSettled(responses.map((response) => once(response.resume(), 'end')));
  expect(outcomes.map(({ status }) => status)).toEqual(['rejected', 'fulfilled', 'fulfilled']);
  client.resume();
  expect(
    await new Promise((resolve) => client.on('message', () => resolve('read')).on('close', resolve)),
  ).toBe(1006);
});

describe.each(dialects)('on %s', (dialect) => {
  it('a stream holds few large rows at a time, and gives each once', async () => {
    const api = await testHarness(dialect);
    api.chain.emit(...Array(60).fill(event(jar, ['note'], sc.string('x'.repeat(30_000)))));
    await api.sync();
    const stop = new AbortController();
    const rows = [];
    for await (const change of api.database.follow(events, { after: '0', signal: stop.signal })) {
      if (change.type !== 'row') continue;
      // The change shows in the rows that had yet to be read.
      if (rows.length === 0)
        await api.database.transaction((own) => own('events').update({ event_name: 'later' }));
      if (rows.push(change.row) === 60) stop.abort();
    }
    expect(rows.map(({ seq }) => seq)).toEqual(Array.from({ length: 60 }, (_, at) => at + 1));
    expect(rows.filter(({ event_name }) => event_name === 'note')).toHaveLength(15);
  });
});
