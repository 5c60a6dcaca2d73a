import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { testFolder } from '@starwake/testing/vitest';
import { expect, test } from 'vitest';
import { commandOutput, runCommand } from '../../support/in-process.js';
import { jar, testRpc, tippedChain } from '../../support/tips.js';

test('.env configures a command, however it was saved, and real variables win', async () => {
  const [cwd, rpc] = [testFolder(), await testRpc(tippedChain())];
  const lines = [
    `\ufeffRPC_URL="${rpc.url}"`,
    '  ',
    `export CONTRACT_IDS=${jar} # the jar`,
    '  # From the start',
    'START_LEDGER = oldest',
    'DATABASE_URL=from-file.db',
  ];
  writeFileSync(join(cwd, '.env'), lines.join('\r\n'));
  expect(await commandOutput(['sync'], { cwd, env: { DATABASE_URL: 'real.db' } })).toContain(
    'Indexed 3 events',
  );
  expect(['real.db', 'from-file.db'].filter((name) => existsSync(join(cwd, name)))).toEqual(['real.db']);
});

test('a .env in UTF-16 is refused, and a folder of that name is passed over', async () => {
  const [saved, python] = [testFolder(), testFolder()];
  writeFileSync(join(saved, '.env'), '\ufeffREQUIRE_API_KEY=true\n', 'utf16le');
  mkdirSync(join(python, '.env'));
  expect((await runCommand(['plugins'], { cwd: saved })).stderr).toMatch(/\.env: it is not UTF-8/);
  expect((await runCommand(['plugins'], { cwd: python })).code).toBe(0);
});
