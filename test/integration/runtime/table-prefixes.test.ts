// Built-in plugins that read another's table where it is enabled must find it under any prefix.

import graphql from '@starwake/plugin-graphql';
import sep41 from '@starwake/plugin-sep41';
import specs from '@starwake/plugin-specs';
import transactions from '@starwake/plugin-transactions';
import { account, call, cast, contract, entry, event, sc, spec, wasmWithSpec } from '@starwake/testing';
import { testHarness } from '@starwake/testing/vitest';
import { expect, it } from 'vitest';

it("names a call's arguments, and answers Lumenqraph's queries, from prefixed tables", async () => {
  const app = contract('app');
  const wasm = wasmWithSpec([spec.function('pay', { amount: 'i128' })]);
  const plugins = [specs({ tablePrefix: 'a_' }), sep41({ tablePrefix: 'b_' }), transactions, graphql];
  const harness = await testHarness('sqlite', { plugins, rpc: true });
  harness.chain.setEntries(entry.code(wasm), entry.instance(app, { executable: wasm }));
  harness.chain.invoke(
    call(app, 'pay', [sc.i128(5)]),
    event(app, ['paid']),
    cast.xlm.transfer(account('alice'), app, 5n),
  );
  await harness.sync();

  expect((await harness.get(`/contracts/${app}/calls`)).data).toMatchObject([
    { named_args: { amount: '5' } },
  ]);
  const query = encodeURIComponent('{ transfers { edges { node { amount } } } }');
  expect(await harness.get(`/graphql?query=${query}`)).toEqual({
    data: { transfers: { edges: [{ node: { amount: '5' } }] } },
  });
});
