import { testDatabase } from '@starwake/testing/vitest';
import { expect, it } from 'vitest';
import { cliOutput, startCli } from '../../support/cli.js';

it('prints a key alone on stdout, which a running server then takes', async () => {
  const env = { DATABASE_URL: await testDatabase('sqlite'), PLUGINS: 'api-keys', REQUIRE_API_KEY: 'yes' };
  const printed = await cliOutput(['keys', 'create', 'shop', '--tier', 'pro'], { env });
  expect(printed).toMatch(/^swk_[0-9a-f]{48}\n$/);
  const url = `${await startCli(['serve', '--port', 0], { env }).url()}/contracts`;
  expect((await fetch(url)).status).toBe(401);
  const answer = await fetch(url, { headers: { 'x-api-key': printed.trim() } });
  expect([answer.status, answer.headers.get('x-ratelimit-limit')]).toEqual([200, '6000']);
});
