import { startReceiver } from '@starwake/testing/vitest';
import { describe, expect, it, onTestFinished } from 'vitest';
import { HttpClient } from './http-client.js';

const toLoopback = async () => [{ address: '127.0.0.1', family: 4 }];

function post(url: string, options: object = {}) {
  const limits = { allowPrivateTargets: true, timeoutSeconds: 3600, connectTimeoutSeconds: 3600, ...options };
  const httpClient = new HttpClient(limits, toLoopback);
  onTestFinished(() => httpClient.close());
  return httpClient.post(url, { headers: {}, body: '{}' });
}

describe('HttpClient', () => {
  it('does not connect to a name that resolves to loopback, unless that is allowed', async () => {
    const receiver = await startReceiver();
    for (const scheme of ['http', 'https']) {
      const refusal = await post(`${scheme}://receiver.test:${receiver.port}/`, {
        allowPrivateTargets: false,
      });
      expect(refusal).toContain('resolves to a private');
    }
    expect(receiver.connections).toBe(0);
    expect(await post(`http://receiver.test:${receiver.port}/`)).toBeNull();
  });

  it('follows no redirect', async () => {
    const elsewhere = await startReceiver();
    const { url } = await startReceiver((response) =>
      response.writeHead(307, { location: elsewhere.url }).end(),
    );
    expect(await post(url)).toBe('HTTP 307; redirects are not followed');
    expect(elsewhere.connections).toBe(0);
  });

  it('stops reading a long answer', async () => {
    const { url } = await startReceiver((response) => response.write(Buffer.alloc(2 ** 20)));
    expect(await post(url)).toBeNull();
  });

  it('gives up on silence, and reports a dropped connection', async () => {
    expect(await post((await startReceiver('hang')).url, { timeoutSeconds: 0.1 })).toBe('no answer in 0.1 s');
    expect(await post((await startReceiver((response) => response.destroy())).url)).toBe('socket hang up');
  });
});
