import { definePlugin } from '@starwake/core';
import { testHarness } from '@starwake/testing/vitest';
import { describe, expect, it } from 'vitest';

const serving = (name: string, paths: string[], mount?: string) =>
  definePlugin({
    name,
    version: 1,
    mount,
    setup({ routes }) {
      for (const path of paths) routes.get(path, { summary: path }, () => `${name} ${path}`);
    },
  });

describe("plugins' routes", () => {
  it('sit under the name of their plugin, literal segments first', async () => {
    const api = await testHarness('sqlite', { plugins: [serving('shop', ['/health', '/:id', '/top'])] });
    expect(await api.get('/shop/top')).toBe('shop /top');
    expect(await api.get('/shop/7')).toBe('shop /:id');
    expect(await api.get('/health')).toHaveProperty('status');
  });

  it("win over the built-in ones with mount: '/'", async () => {
    const shop = serving('shop', ['/health', '/events/:match']);
    const api = await testHarness('sqlite', { plugins: [shop({ mount: '/' })] });
    expect(await api.get('/health')).toBe('shop /health');
    expect(await api.get('/events/7')).toBe('shop /events/:match');
    expect(await api.get('/events')).toEqual({ data: [], next_cursor: null });
    const { paths } = await api.get('/openapi.json');
    expect(Object.keys(paths).filter((path) => path.startsWith('/events/'))).toEqual(['/events/{match}']);
  });

  it.each([
    [[serving('shop', ['/events/:id'], '/')], /of "core" clashes with GET \/events\/:id of "shop".*mount/],
    [[serving('a', ['/x'])({ mount: '/' }), serving('b', ['/x'])({ mount: '/' })], /"a" clashes with .*"b"/],
    [[serving('shop', ['/:a', '/:b'])], /Remove or rename/],
  ])('stop the start when they clash (%#)', async (plugins, message) => {
    const api = await testHarness('sqlite', { plugins });
    await expect(api.url()).rejects.toThrow(message);
  });

  it('stay shut if for admins, and keep the cause of a failure in the log', async () => {
    const plugin = definePlugin({
      name: 'shop',
      version: 1,
      setup({ routes }) {
        routes.get('/till', { summary: 'Till', access: 'admin' }, () => 'money');
        routes.get('/broken', { summary: 'Broken' }, () => Promise.reject(new Error('hunter2')));
      },
    });
    const api = await testHarness('sqlite', { plugins: [plugin] });
    expect((await api.fetch('/shop/till')).status).toBe(401);
    const broken = await api.fetch('/shop/broken');
    expect(await broken.json()).toEqual({ code: 'internal_error', error: 'internal error' });
    const logged = api.logs.find(({ message }) => message.includes('hunter2'));
    expect(logged?.fields.requestId).toBe(broken.headers.get('x-request-id'));
  });

  it('answer other origins only when those are listed', async () => {
    const api = await testHarness('sqlite');
    const allowed = async (origin: string) =>
      (await api.fetch('/events', { headers: { origin } })).headers.get('access-control-allow-origin');
    expect(await allowed('https://app.example')).toBeNull();
    await api.restart({ api: { cors: ['https://app.example'] } });
    expect(await allowed('https://app.example')).toBe('https://app.example');
    expect(await allowed('https://other.example')).toBeNull();
  });
});
