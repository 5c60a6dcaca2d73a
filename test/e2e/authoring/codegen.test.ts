import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  contract,
  entry,
  event,
  type RpcEvent,
  sc,
  SimulatedChain,
  spec,
  startSimulatedRpc,
  wasmWithSpec,
} from '@starwake/testing';
import { describeRecorded, recordedLines, recordedPath, testFolder } from '@starwake/testing/vitest';
import { describe, expect, it, onTestFinished } from 'vitest';
import {
  isFromRegistry,
  parsePluginName,
} from '../../../packages/cli/src/authoring/scaffold/package-files.js';
import { cliOutput, startCli } from '../../support/cli.js';
import { commandOutput, runCommand } from '../../support/in-process.js';
import { recordedWasm } from '../../support/packages.js';

interface Action {
  protocol: string;
  contractId: string;
  events: Pick<RpcEvent, 'topic' | 'value'>[];
}

async function serve(chain: SimulatedChain): Promise<string> {
  const rpc = await startSimulatedRpc(chain);
  onTestFinished(() => rpc.close());
  return rpc.url;
}

/** A simulated chain that replays a protocol's first recorded action. */
function replay(protocol: string, chain = new SimulatedChain()): { chain: SimulatedChain; id: string } {
  const { contractId: id, events } = recordedLines<Action>('protocol-events.jsonl').find(
    (action) => action.protocol === protocol,
  )!;
  chain.emit(...events.map(({ topic, value }) => event(id, topic.map(sc.raw), sc.raw(value))));
  return { chain, id };
}

function deploy(chain: SimulatedChain, id: string, wasm: Uint8Array): void {
  chain.setEntries(entry.code(wasm), entry.instance(id, { executable: wasm }));
}

const read = (...path: string[]) => readFileSync(join(...path), 'utf8');

describeRecorded('with recorded contracts', () => {
  it('leads from a Wasm file to the recorded swap in four commands, past look-alikes', async () => {
    const { chain, id } = replay('sushi_v3');
    const cwd = testFolder();
    await commandOutput(
      [
        'create-plugin',
        'sushi',
        '--wasm',
        recordedWasm('003710b3', cwd),
        '--contract',
        id,
        '--rpc',
        await serve(chain),
      ],
      { cwd },
    );
    chain.emit(event(id, ['swap'], sc.map({ amount0: sc.string('1') })), event(id, ['swap'], sc.raw('AAAA')));

    const indexer = startCli(['start', '--port', 0], { cwd: join(cwd, 'sushi') });
    await expect
      .poll(() => indexer.get('/health'))
      .toMatchObject({ plugins: [{ name: 'explorer' }, { state: 'live', cursor: chain.latestLedger }] });
    expect((await indexer.get('/tables/sushi_swap')).data).toMatchObject([
      {
        contract_id: id,
        amount0: '13076420640',
        amount1: '-2000526986',
        liquidity: '28316585638274',
        tick: -18747,
        sender: expect.stringMatching(/^G\w{55}$/),
      },
    ]);
    expect(indexer.stderr).toContain('does not have the shape of');
    expect(JSON.parse(read(cwd, 'sushi/package.json'))).toMatchObject({
      keywords: expect.arrayContaining(['starwake-plugin']),
      devDependencies: { '@starwake/core': expect.stringMatching(/^file:.*packages\/core$/) },
    });
  });

  it('infers the events of a pool that declares none, says so, and indexes them', async () => {
    const trade = recordedLines<Record<string, string>>('mainnet-swaps.jsonl').find(
      ({ protocol }) => protocol === 'soroswap',
    )!;
    const cwd = testFolder();
    const flags = ['--contract', trade.contract_id!, '--lake', recordedPath('mainnet-lake')];
    const said = await commandOutput(
      ['create-plugin', 'pair', '--wasm', recordedWasm('18051456', cwd), ...flags],
      { cwd },
    );
    expect(said).toMatch(/Inferred from observed events.*soroswapPairSwap/);
    for (const file of ['README.md', 'src/contract.gen.ts', 'src/index.ts', 'src/tables.ts'])
      expect(read(cwd, 'pair', file)).toMatch(/inferred/i);
    expect(read(cwd, 'pair/src/contract.gen.ts')).toContain('readonly amount_0_in: bigint;');

    const indexer = startCli(['start', '--port', 0], { cwd: join(cwd, 'pair') });
    await expect
      .poll(async () => (await indexer.get('/tables/pair_soroswap_pair_swap')).data)
      .toContainEqual(
        expect.objectContaining({
          tx_hash: trade.tx_hash,
          amount_0_in: trade.sell_amount,
          amount_1_out: trade.buy_amount,
        }),
      );
    expect(await (await fetch(await indexer.url())).text()).toContain('<title>Starwake</title>');
  });

  it('init suggests plugins from interfaces and from events, in a config that indexes', async () => {
    const { chain, id: pool } = replay('sushi_v3');
    const [cwd, nft] = [testFolder(), contract('nft')];
    deploy(chain, nft, readFileSync(recordedWasm('0915e040', cwd)));
    const flags = ['--rpc', await serve(chain), '--contract', `${pool},${nft}`];
    const said = await commandOutput(['init', ...flags], { cwd });
    expect(said).toContain('Wrote indexer.config.ts, with amm, liquidity, nft, specs, explorer.');
    expect(await commandOutput(['sync'], { cwd })).toContain('Indexed 1 event');
    expect((await runCommand(['init', ...flags], { cwd })).stderr).toContain(
      'indexer.config.ts is the config here',
    );
  });
});

describe('init', () => {
  it('keeps secrets out of the config, and leaves no config that would not load', async () => {
    const cwd = testFolder();
    const flags = ['--rpc', `${await serve(new SimulatedChain())}/?key=hunter2`, '--contract', contract('a')];
    expect((await runCommand(['init', ...flags, '--plugin', 'sep14'], { cwd })).stderr).toContain(
      'Did you mean "sep41"?',
    );
    expect(readdirSync(cwd)).toEqual([]);
    // A process reads a config file once, so the second try needs a new one.
    expect(await cliOutput(['init', ...flags, '--plugin', 'ILN'], { cwd })).toContain('Set RPC_URL');
    expect(read(cwd, 'indexer.config.ts')).not.toContain('hunter2');
    expect(read(cwd, 'indexer.config.ts')).toContain("'explorer',");
    expect(read(cwd, 'indexer.config.ts')).toContain(`['iln', { contracts: ['${contract('a')}'] }]`);
  });
});

describe('codegen', () => {
  it('remembers the version before an upgrade, even while the plugin does not load', async () => {
    const [chain, id, cwd] = [new SimulatedChain(), contract('jar'), testFolder()];
    const version = (data: Record<string, 'i128' | 'String'>) =>
      wasmWithSpec([spec.event('Tip', { prefix: ['tip'], data })]);
    const config = { source: { rpc: await serve(chain) }, contracts: [id], plugins: ['./missing.ts'] };
    writeFileSync(join(cwd, 'indexer.config.json'), JSON.stringify(config));
    deploy(chain, id, version({ amount: 'i128' }));
    await commandOutput(['codegen'], { cwd });
    deploy(chain, id, version({ amount: 'i128', memo: 'String' }));
    expect(await commandOutput(['codegen'], { cwd })).toContain('in 2 versions');
    expect(read(cwd, 'contract.gen.ts')).toMatch(/memo: string;[^|]+\|[^|]+memo\?: undefined/);
  });

  it('never writes over hand-written code, and names a file that is no Wasm', async () => {
    const cwd = testFolder();
    writeFileSync(join(cwd, 'mine.ts'), 'export {};');
    expect((await runCommand(['codegen', '--wasm', 'a.wasm', '--out', 'mine.ts'], { cwd })).stderr).toContain(
      'mine.ts was not written by codegen',
    );
    expect(read(cwd, 'mine.ts')).toBe('export {};');
    expect((await runCommand(['create-plugin', 'a', '--wasm', 'mine.ts'], { cwd })).stderr).toContain(
      'Cannot read an interface from mine.ts',
    );
    expect(existsSync(join(cwd, 'a'))).toBe(false);
  });
});

describe('create-plugin', () => {
  it('takes a name as people type it', () => {
    for (const name of ['my-pool', ' My Pool', './my_pool/', 'starwake-plugin-my-pool'])
      expect(parsePluginName(name)).toEqual({ name: 'my-pool', packageName: 'starwake-plugin-my-pool' });
    expect(parsePluginName('@acme/pool').packageName).toBe('@acme/starwake-plugin-pool');
    for (const name of ['../up', '1st', '', 'amm']) expect(() => parsePluginName(name)).toThrow(/name/);
  });

  it('depends on the registry only if Starwake came from there', () => {
    const modules = join(testFolder(), 'node_modules');
    mkdirSync(modules);
    const installedFrom = (resolved: string) => {
      writeFileSync(
        join(modules, '.package-lock.json'),
        JSON.stringify({ packages: { 'node_modules/starwake': { resolved } } }),
      );
      return isFromRegistry(join(modules, 'starwake'));
    };
    expect(installedFrom('https://registry.example/starwake-0.1.0.tgz')).toBe(true);
    expect(installedFrom('file:starwake-0.1.0.tgz')).toBe(false);
    expect(isFromRegistry(join(modules, 'starwake-monorepo/node_modules/starwake'))).toBe(false);
    expect(isFromRegistry(join(modules, 'starwake-monorepo/packages/cli'))).toBe(false);
  });
});
