import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { spec, wasmWithSpec } from '@starwake/testing';
import { describeRecorded, recordedPath } from '@starwake/testing/vitest';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { tsconfig } from '../../../packages/cli/src/authoring/scaffold/package-files.js';
import { commandOutput } from '../../support/in-process.js';
import { linkModules, recordedWasm, run, tsc } from '../../support/packages.js';

const escape = "*/ ' ` ${process.exit(3)} \\\n\u2028";
const longPath = `::${'module::'.repeat(120)}Twin`;

/** Names that are code, keywords, columns of ours or each other's twins, and every kind of type. */
const awkward = [
  spec.struct('Object', { ['__proto__']: 'u32', next: spec.option(spec.named('Object')) }),
  spec.struct('class', { 0: 'Bytes', 1: spec.vec(spec.option('i256')) }),
  spec.struct(escape, {}),
  spec.struct('::a::Twin', { other: spec.named(longPath) }),
  spec.enum(longPath, { One: 1 }),
  spec.event('::app::events::Moved', { prefix: ['moved'], data: { twin: spec.named('::a::Twin') } }),
  spec.union('Value', { More: [spec.named('Value'), 'u64'], End: [], "it's": ['String'] }),
  spec.enum('SwapEvent', { Low: 0, "High'": 1 }),
  spec.errors('Error', { Broke: 4 }),
  spec.function(
    'constructor',
    { default: spec.named('Object'), 0: spec.named('Missing') },
    spec.named('Error'),
  ),
  spec.event('Swap', {
    prefix: ["'\n"],
    topics: { ledger: spec.named('SwapEvent'), amount: 'Duration' },
    data: {
      amount: 'Timepoint',
      xmin: spec.named('Value'),
      ['__proto__']: spec.named('Object'),
      "a'\n": 'bool',
    },
  }),
  spec.event(escape, {
    prefix: [],
    data: { 1: spec.named('class'), seq: spec.map('u32', 'Val') },
    format: 'vec',
  }),
  spec.event('1 new', { prefix: ['new'], data: { '': spec.option(spec.named('Error')) }, format: 'single' }),
  spec.event('Constructor', { prefix: ['empty'], format: 'single' }),
];

const paid = (data: Parameters<typeof spec.event>[1]['data']) =>
  spec.event('Paid', { prefix: ['paid'], data });
const upgraded = [
  [paid({ amount: 'i128', rate: 'u32' }), spec.function('quote', { amount: 'i128' }, 'u32')],
  [paid({ amount: 'i128', rate: 'u64', memo: 'String' }), spec.function('quote', { to: 'Address' }, 'i128')],
];

/** Each directive fails the compilation unless the line below it is an error. */
const usage = `
import { definePlugin } from '@starwake/core';
import { contract as pool } from './p003710b3/src/contract.gen.js';
import { contract as upgraded } from './upgraded/src/contract.gen.js';
import { contract as pixels } from './pixels/src/contract.gen.js';

export default definePlugin({
  name: 'usage',
  version: 1,
  setup({ subscribe, subscribeToCalls }) {
    pool.events(subscribe).swap(async (params, event, { chain }) => {
      params.amount0 satisfies bigint;
      params.tick satisfies number;
      // @ts-expect-error
      params.amount_0;
      const calls = pool.calls(chain, event.contractId);
      const slot = await calls.slot0();
      if (slot?.ok) slot.value.sqrt_price_x96 satisfies bigint;
      // @ts-expect-error
      if (slot?.ok) slot.value.sqrtPrice;
      await calls.check_ticks({ tick_lower: 1, tick_upper: 2 });
      // @ts-expect-error
      await calls.check_ticks({ tick_lower: 1, upper: 2 });
      // @ts-expect-error
      await calls.check_ticks();
    });
    // @ts-expect-error
    pool.events(subscribe).swapped(() => undefined);

    upgraded.events(subscribe).paid(async (params, event, { chain }) => {
      params.amount satisfies bigint;
      // @ts-expect-error
      params.rate satisfies bigint;
      if (params.memo === undefined) params.rate satisfies number;
      else params.rate satisfies bigint;
      const { quote } = upgraded.calls(chain, event.contractId);
      await quote({ to: event.contractId });
      const result = await quote({ amount: 1n });
      if (result?.ok) result.value satisfies number | bigint;
      // @ts-expect-error
      if (result?.ok) result.value satisfies bigint;
    });
    upgraded.invocations(subscribeToCalls).quote((args, call) => {
      if (args.to === undefined) args.amount satisfies bigint;
      call.result satisfies number | bigint | null;
      // @ts-expect-error
      args.amount satisfies bigint;
    });
    pixels.events(subscribe).areaClaimed((params) => params.ipfs_cid satisfies string);
  },
});
`;

describeRecorded('created packages', () => {
  let folder: string;
  const packages = new Map<string, string[]>();
  const inFolder = (name: string, contents: string | Uint8Array) => {
    writeFileSync(join(folder, name), contents);
    return name;
  };
  let compiled: Promise<string>;
  afterAll(() => rmSync(folder, { recursive: true, force: true }));

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'starwake-'));
    const recorded = (...prefixes: string[]) => prefixes.map((prefix) => recordedWasm(prefix, folder));
    for (const file of readdirSync(recordedPath('interfaces')))
      packages.set(`p${file.slice(0, 8)}`, recorded(file.slice(0, 8)));
    expect(packages.size).toBe(16);
    packages.set('aquarius', recorded('b54ba37b', 'baabbdd1', 'ae0da5a8'));
    packages.set('pixels', recorded('1ed72fbd', '16b2a6b1'));
    packages.set('awkward', [inFolder('awkward.wasm', wasmWithSpec(awkward))]);
    packages.set(
      'upgraded',
      upgraded.map((entries, at) => inFolder(`v${at}.wasm`, wasmWithSpec(entries))),
    );

    for (const [name, wasm] of packages) {
      const calls = ['awkward', 'upgraded'].includes(name) ? ['--calls'] : [];
      await commandOutput(['create-plugin', name, ...calls, ...wasm.flatMap((file) => ['--wasm', file])], {
        cwd: folder,
      });
    }
    const pair = recordedPath(
      'interfaces',
      readdirSync(recordedPath('interfaces')).find((file) => file.startsWith('18051456')),
    );
    inFolder('pair.txt', `${readFileSync(pair, 'base64')}\r\n`);
    for (const [name, file] of [
      ['bytes', pair],
      ['text', 'pair.txt'],
    ])
      await commandOutput(['codegen', '--xdr', file, '--out', `${name}.ts`], { cwd: folder });

    linkModules(folder);
    const compilerOptions = { ...JSON.parse(tsconfig).compilerOptions, rootDir: '.', noUnusedLocals: true };
    inFolder('tsconfig.json', JSON.stringify({ compilerOptions, include: ['*.ts', '*/src'] }));
    inFolder('package.json', '{ "type": "module" }');
    inFolder('usage.ts', usage);
    compiled = run(folder, process.execPath, tsc);
  });

  it('compile under strict, where a wrong name is an error and versions are a union', async () => {
    expect(await compiled).toBe('');
    const aquarius = readFileSync(join(folder, 'aquarius/src/contract.gen.ts'), 'utf8');
    expect(aquarius).toMatch(/: \[\n\s+codec\.signature[^\]]+,\n\s+codec\.signature/);
  });

  it('have the same types from an interface as XDR, in bytes or in base64, as from its Wasm', () => {
    const codeOf = (file: string) => readFileSync(join(folder, file), 'utf8').replace(/^\/\/ Version.*/m, '');
    const fromWasm = codeOf('p18051456/src/contract.gen.ts');
    expect([codeOf('bytes.ts'), codeOf('text.ts')]).toEqual([fromWasm, fromWasm]);
  });

  it('pass their own tests', async () => {
    await compiled;
    const names = ['p003710b3', 'p0915e040', 'p12fca5a7', 'p18051456', 'pixels', 'awkward', 'upgraded'];
    inFolder('all.js', names.map((name) => `import './dist/${name}/src/index.test.js';`).join('\n'));
    const report = await run(folder, process.execPath, '--test-reporter=tap', 'all.js');
    const passed = (ending: string) => report.match(new RegExp(`^ok \\d+ - .*${ending}$`, 'gm'))?.length;
    // One for each event, or for raw events.
    expect(passed(' event')).toBe(14 + 5 + 1 + 1 + 5 + 5 + 1);
    expect(passed('like its own')).toBe(names.length);
    // The pair declares no events, so it gets its calls unasked.
    for (const name of ['swap', 'constructor', 'quote'])
      expect(passed(`the ${name} call`)).toBeGreaterThan(0);
  });
});
