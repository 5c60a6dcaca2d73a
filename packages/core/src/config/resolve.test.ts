import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { testFolder } from '@starwake/testing/vitest';
import { Keypair, StrKey } from '@stellar/stellar-sdk';
import { describe, expect, it } from 'vitest';
import { typed } from '../base/validation/schema.js';
import { definePlugin } from '../plugin/definition.js';
import { passphrases } from '../stellar/networks.js';
import type { Config } from './config.js';
import { loadConfig, type LoadOptions, resolveConfig } from './resolve.js';

const [A, B] = [1, 2].map((fill) => StrKey.encodeContract(Buffer.alloc(32, fill))) as [string, string];
const SECRET = Keypair.fromRawEd25519Seed(Buffer.alloc(32, 7)).secret();

function folderWith(files: Record<string, string>) {
  const folder = testFolder();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

const load = (options: Partial<LoadOptions>, files = {}) =>
  loadConfig({ cwd: folderWith(files), ...options });
const resolve = (config: unknown) => resolveConfig(config as Config, { folder: '/project' });
const failure = (attempt: Promise<unknown>) =>
  attempt.then(
    () => expect.fail('It was accepted.'),
    (error: Error) => error.message,
  );
const plugin = (name: string, rest = {}) => definePlugin({ name, version: 1, setup() {}, ...rest });
const pluginSource = (name: string, rest = '') =>
  `import { definePlugin } from '@starwake/core';
   export default definePlugin({ name: '${name}', version: 1, setup() {}, ${rest} });`;
const limit = `options: { type: 'object', properties: { limit: { type: 'integer', default: 5 } } }`;

describe('layers', () => {
  it('fills in the defaults', async () => {
    expect(await resolve({})).toMatchObject({
      network: undefined,
      source: { rpc: [], pageSize: 10_000, pollSeconds: 1, skipGaps: false },
      database: '/project/starwake.db',
      api: { host: '127.0.0.1', port: 8080, cors: [] },
      plugins: [],
    });
  });

  it('puts flags over variables over the file, and ignores blank variables', async () => {
    const config = await load(
      { flags: { port: '3' }, env: { API_BIND_ADDR: '[::]:2', PAGE_SIZE: '20', NETWORK: ' ' } },
      {
        'indexer.config.yaml': 'network: mainnet\nsource: { pageSize: 10, pollSeconds: 9 }\napi: { port: 1 }',
      },
    );
    expect(config).toMatchObject({
      network: { name: 'mainnet' },
      source: { pageSize: 20, pollSeconds: 9 },
      api: { host: '::', port: 3 },
    });
  });

  it("starts the file's paths at the file, and a flag's at the working folder", async () => {
    const cwd = folderWith({ 'etc/a.json': '{ "database": "a.db", "source": { "lake": "x" } }' });
    const config = await loadConfig({ cwd, file: 'etc/a.json', flags: { lake: 'ledgers' } });
    expect(config.database).toBe(join(cwd, 'etc/a.db'));
    expect(config.source.lake).toEqual({ location: join(cwd, 'ledgers') });
  });

  it('gives test networks their public RPC only when there is no source', async () => {
    const rpcOf = async (config: Config) => (await resolve(config)).source.rpc;
    expect(await rpcOf({ network: 'testnet' })).toEqual([{ url: 'https://soroban-testnet.stellar.org' }]);
    expect(await rpcOf({ network: 'testnet', source: { lake: 'public' } })).toEqual([]);
    expect(await rpcOf({ network: 'mainnet' })).toEqual([]);
    expect((await resolve({ source: { lake: 'public' } })).source.lake).toEqual({ location: 'public' });
  });
});

describe('values as people type them', () => {
  it.each(['63,092,982', '63_092_982', ' 63092982\r', '"63092982"'])('reads the ledger %j', async (text) => {
    expect((await load({ env: { START_LEDGER: text } })).startLedger).toBe(63_092_982);
  });

  it('reads lists, switches and names', async () => {
    const env = {
      NETWORK: 'TestNet',
      CONTRACT_IDS: ` ${A.toLowerCase()} , ${B},${A},`,
      RPC_URL: 'https://a.example/?k=1,2 , https://b.example,',
      SKIP_GAPS: 'TRUE',
      START_LEDGER: '0',
      API_CORS_ALLOWED_ORIGINS: 'https://App.example/, http://localhost:3000',
    };
    expect(await load({ env })).toMatchObject({
      network: { passphrase: passphrases.testnet },
      contracts: [A, B],
      source: { rpc: [{ url: 'https://a.example/?k=1,2' }, { url: 'https://b.example' }], skipGaps: true },
      startLedger: undefined,
      api: { cors: ['https://app.example', 'http://localhost:3000'] },
    });
    expect((await load({ flags: { contract: ['ALL'] } })).contracts).toBe('all');
  });

  it.each([
    ['indexer.config.json', '\uFEFF{\r\n\t"startLedger": "7",\r\n}'],
    ['indexer.config.yml', 'startLedger: 7\ncontracts:\napi:\n'],
    ['indexer.config.cjs', "module.exports = require('@starwake/core').defineConfig({ startLedger: 7 });"],
    [
      'indexer.config.mjs',
      "import { defineConfig as c } from '@starwake/core'; export default c({ startLedger: 7 });",
    ],
    [
      'indexer.config.ts',
      "import type { Config } from '@starwake/core'; export default { startLedger: 7 } as Config;",
    ],
  ])('reads %s with no node_modules beside it', async (name, text) => {
    expect((await load({}, { [name]: text })).startLedger).toBe(7);
  });
});

describe('mistakes', () => {
  it('field case 7: refuses one wrong character among good contracts, and quotes it', async () => {
    const wrong = `${B.slice(0, 20)}Z${B.slice(21)}`;
    const message = await failure(load({ env: { CONTRACT_IDS: [A, wrong, B].join() } }));
    expect(message).toContain(`contracts[1] (from CONTRACT_IDS): "${wrong}" fails its checksum`);
    expect(message).not.toContain(A);
  });

  it('reports all of them at once', async () => {
    const config = {
      network: 'mainet',
      start_ledger: 5,
      rpc: 'https://a.example',
      source: { pageSize: 20_000, pollSeconds: '1,5' },
      startLedger: 'lates',
      database: 'mysql://db/x',
      plugins: ['sep14x', [plugin('tips'), { limt: 1 }]],
    };
    const builtIns = { names: ['sep14'], from: import.meta.url };
    const message = await failure(resolveConfig(config as Config, { folder: '/project', builtIns }));
    expect(message.split('\n  - ').sort()).toEqual([
      'The configuration has 9 mistakes:',
      'database: "mysql://db/…" is neither the path of a SQLite file nor a postgres:// URL.',
      'network: "mainet" is not a network. Did you mean "mainnet"?',
      'plugins.tips.limt: unknown key. Remove it, or use one of: mount, as, tablePrefix, requires.',
      'plugins[0]: there is no plugin named "sep14x". Did you mean "sep14"?',
      'rpc: unknown key. Did you mean "rpc", inside "source"?',
      'source.pageSize: 20000 is too large. Give 10000 or less.',
      'source.pollSeconds: "1,5" is not a number.',
      'startLedger: "lates" is not a whole number or "oldest" or "latest". Did you mean "latest"?',
      'start_ledger: unknown key. Did you mean "startLedger"?',
    ]);
  });

  it.each([
    { contracts: [SECRET] },
    { contracts: SECRET.toLowerCase().slice(0, -1) },
    { network: SECRET },
    { plugins: [SECRET] },
    { [SECRET]: 1 },
    { source: { rpc: 'rpc.example/hunter2' } },
    { source: { rpc: 'wss://me:hunter2@rpc.example/?key=hunter2' } },
    { source: { rpc: { url: 'https://a.example', headers: 'Bearer hunter2' } } },
    { source: { lake: 's3://me:hunter2@bucket' } },
    { source: 'https://a.example/hunter2' },
    { database: 'postgres://me:hunter2#/x@db/x' },
    { database: 'postgres:/me:hunter2@db/x' },
    { database: 'host=db password=hunter2' },
    { redis: 'me:hunter2@cache' },
  ])('refuses %j without showing the secret', async (config) => {
    const message = await failure(resolve(config));
    expect(message).toContain('has a mistake');
    expect(message).not.toMatch(new RegExp(`hunter2|${SECRET.slice(1, 20)}`, 'i'));
  });

  it.each([
    ['indexer.config.json', '{\n"database": "postgres://me:hunter2@db/x" "network": 1 }', 'line 2'],
    ['indexer.config.yaml', 'database: postgres://me:hunter2@db/x\n  network: 1', 'line 2'],
    ['indexer.config.ts', "export default {\n database: 'postgres://me:hunter2@db/x' network: 1 }", '.ts:2:'],
    ['indexer.config.ts', 'const a: number = 1;\n\nexport default { network: missing };', '.ts:3:'],
    ['indexer.config.ts', 'export const config = {};', 'exports no config'],
    ['indexer.config.ts', 'const config = {};', 'exports no config'],
  ])('locates the fault in a broken %s without quoting it', async (name, text, place) => {
    const message = await failure(load({}, { [name]: text }));
    expect(message).toContain(place);
    expect(message).not.toContain('hunter2');
  });

  it('refuses a missing file, and two rival files', async () => {
    expect(await failure(load({ file: 'nope.ts' }))).toContain('no such file');
    const rivals = { 'indexer.config.json': '{}', 'indexer.config.yml': '' };
    expect(await failure(load({}, rivals))).toContain('is there too');
  });
});

describe('plugins', () => {
  const summary = (config: Awaited<ReturnType<typeof load>>) =>
    config.plugins.map(({ definition, options }) => [definition.name, options]);

  it('loads files and packages, and enables requirements first with their listed options', async () => {
    const config = await load(
      {},
      {
        'indexer.config.json':
          '{ "plugins": [["./top.ts", { "mount": "v1/" }], ["base", { "limit": "9" }]] }',
        'top.ts': pluginSource('top', "requires: ['base', './side.ts']"),
        'side.ts': pluginSource('side', limit),
        'node_modules/@starwake/plugin-base/package.json': '{ "type": "module", "exports": "./main.js" }',
        'node_modules/@starwake/plugin-base/main.js': pluginSource('base', limit),
      },
    );
    expect(summary(config)).toEqual([
      ['base', { limit: 9 }],
      ['side', { limit: 5 }],
      ['top', {}],
    ]);
    expect(config.plugins[2]?.mount).toBe('/v1');
  });

  it("lets a flag choose among plugins, with the file's options", async () => {
    const files = {
      'indexer.config.json': '{ "plugins": [["./a.ts", { "limit": 1 }], "./b.ts"] }',
      ...Object.fromEntries(['a', 'b', 'c'].map((name) => [`${name}.ts`, pluginSource(name, limit)])),
    };
    const config = await load({ flags: { plugin: ['a, ./c.ts'] }, extraPlugins: ['a'] }, files);
    expect(summary(config)).toEqual([
      ['a', { limit: 1 }],
      ['c', { limit: 5 }],
    ]);
    const broken = { ...files, 'indexer.config.json': '{ "plugins": ["./guard.ts"] }' };
    expect(await failure(load({ flags: { plugin: './c.ts' } }, broken))).toContain('no plugin file');
  });

  it('uses the default plugins only when none is named', async () => {
    const defaults = { plugins: [plugin('usual')] };
    expect(summary(await load({ defaults }))).toEqual([['usual', {}]]);
    expect(summary(await load({ defaults }, { 'indexer.config.yml': 'plugins: []' }))).toEqual([]);
  });

  it('refuses cycles and duplicates', async () => {
    const [a, b] = [plugin('a', { requires: ['b'] }), plugin('b', { requires: ['a'] })];
    const message = await failure(resolve({ plugins: [a, b, a()] }));
    expect(message).toContain('a → b → a');
    expect(message).toContain('plugins[2]: "a" is listed twice');
  });

  it('keeps functions in options, and alters neither the options nor the schema', async () => {
    const decode = () => 1;
    const decoders = typed<object>(Object.freeze({ type: 'object', default: Object.freeze({ decode }) }));
    const options = Object.freeze({ type: 'object', properties: { decoders, more: decoders, pick: {} } });
    const given = Object.freeze({ more: Object.freeze({ other: decode }), pick: decode });
    const config = await resolve({ plugins: [[plugin('a', { options }), given]] });
    expect(config.plugins[0]?.options).toEqual({
      decoders: { decode },
      more: { other: decode },
      pick: decode,
    });
  });

  const escrow = plugin('escrow', {
    options: {
      type: 'object',
      properties: {
        contracts: { type: 'array', items: { type: 'string', format: 'contract' } },
        templates: { type: 'array', items: { type: 'object' } },
        token: { type: 'string', minLength: 20, secret: true },
      },
      required: ['contracts'],
    },
    env: { ESCROW: 'contracts', OLD_ESCROW: 'contracts', TEMPLATES: 'templates', TOKEN: 'token' },
    configEnv: { ESCROW_PORT: 'api.port' },
  });
  const defaults = { plugins: [escrow] };

  it("applies a plugin's variables to its options and to the host", async () => {
    const env = { ESCROW: A, OLD_ESCROW: B, TEMPLATES: '[{"symbol":"x"}]', ESCROW_PORT: '9' };
    const config = await load({ defaults, env });
    expect(summary(config)).toEqual([['escrow', { contracts: [A], templates: [{ symbol: 'x' }] }]]);
    expect(config.api.port).toBe(9);
  });

  it('takes required contracts from the top level, or says how to give them', async () => {
    expect(summary(await load({ defaults, flags: { contract: B } }))).toEqual([
      ['escrow', { contracts: [B] }],
    ]);
    const message = await failure(load({ defaults, env: { TOKEN: 'hunter2' } }));
    expect(message).toMatch(/plugins.escrow.contracts: missing.*--contract or ESCROW/);
    expect(message).toContain('plugins.escrow.token (from TOKEN): the value given must not');
  });
});
