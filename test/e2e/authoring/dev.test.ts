import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { testFolder } from '@starwake/testing/vitest';
import { expect, test } from 'vitest';
import { startCli } from '../../support/cli.js';
import { alice, bob, jar, testRpc, tip, tippedChain } from '../../support/tips.js';

const pluginText = (
  name: string,
  helper: string,
) => `import { column, definePlugin, table } from '@starwake/core';
import { weigh } from '${helper}';
const ${name} = table('${name}', { columns: { id: column.text(), amount: column.amount() }, primaryKey: ['id'] });
export default definePlugin({
  name: '${name}',
  version: 1,
  tables: { ${name} },
  setup({ subscribe }) {
    subscribe({ topics: ['tip'] }, (event, { db }) => {
      db.${name}.insert({ id: event.id, amount: weigh(event.value) });
    });
  },
});
`;

test('dev rebuilds the saved plugin alone, from the log, and keeps serving through every mistake', async () => {
  const cwd = testFolder();
  const save = (name: string, text: string) => writeFileSync(join(cwd, name), text);
  const edit = (name: string, from: string, to: string) =>
    save(name, readFileSync(join(cwd, name), 'utf8').replace(from, to));
  const chain = tippedChain();
  const rpc = await testRpc(chain);
  save('typed.ts', pluginText('typed', './weigh.js'));
  save('weigh.ts', 'export const weigh = (amount: bigint): bigint => amount % 10n;');
  save('plain.mjs', pluginText('plain', './scale.mjs'));
  save('scale.mjs', 'export const weigh = (amount) => amount % 10n;');
  save(
    'indexer.config.ts',
    `import typed from './typed.js';
    export default { contracts: ['${jar}'], startLedger: 1000, plugins: [typed(), './plain.mjs'],
      source: { rpc: '${rpc.url}', pollSeconds: 0.2 } };`,
  );
  const dev = startCli(['dev', '--port', 0], { cwd });
  const amounts = async (table: string) => {
    const { data } = await dev.get<{ data: { id: string; amount: string }[] }>(`/tables/${table}`);
    return data.sort((a, b) => a.id.localeCompare(b.id)).map(({ amount }) => amount);
  };
  const rebuilds = () => dev.stdout.match(/(?<=Rebuilding ).*(?= from)/g);
  await expect.poll(() => amounts('typed')).toEqual(['6', '3', '1']);
  await expect.poll(() => amounts('plain')).toEqual(['6', '3', '1']);

  // From here on the RPC no longer has these events, and the API is asked without a pause.
  chain.retention = 2;
  chain.advanceTo(1003);
  await expect.poll(() => dev.get('/health').then(JSON.stringify)).toContain('1003');
  const statuses = new Set<number | string>();
  let isAsking = true;
  const asking = (async () => {
    while (isAsking) {
      const response = await fetch(`${await dev.url()}/tables/plain`).catch(() => undefined);
      await response?.text();
      statuses.add(response?.status ?? 'refused');
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  })();

  edit('weigh.ts', '% 10n', '% 10n + 10n');
  await expect.poll(() => amounts('typed')).toEqual(['16', '13', '11']);
  edit('scale.mjs', '% 10n', '% 10n + 20n');
  await expect.poll(() => amounts('plain')).toEqual(['26', '23', '21']);
  expect(rebuilds()).toEqual(['typed', 'plain']);

  edit('typed.ts', 'version: 1,', 'version: 1 1,');
  await dev.printed(/typed\.ts:6:\d+[^]*still running/);
  chain.emit(tip(alice, 4n));
  await expect.poll(() => amounts('typed')).toEqual(['16', '13', '11', '14']);

  edit('typed.ts', 'version: 1 1,', 'version: 1,');
  edit('typed.ts', 'db.typed', `if (event.value === 3n) throw new Error('too small'); db.typed`);
  await dev.printed(/too small\n {2}at typed\.ts:10\n {2}> if \(event.value[^]*Save a fix/);
  expect(dev.stderr).toContain(`topics       ["tip","${bob}"]`);
  expect(await amounts('typed')).toHaveLength(4);

  edit('typed.ts', `throw new Error('too small')`, 'return');
  await expect.poll(() => amounts('typed')).toEqual(['16', '11', '14']);
  isAsking = false;
  await asking;
  expect([...statuses]).toEqual([200]);
  expect((await dev.stop()).code).toBe(0);
});
