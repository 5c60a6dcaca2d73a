import { block, literal, sampleOfFields } from '../codegen/source-text.js';
import { ANY_CONTRACT } from '../plugin-package.js';
import { usesJson } from './plugin-code.js';
import type { TablePlan } from './table-plan.js';

const SAMPLE_DEPTH = 4;

const RAW_TEST = `test('stores any event', async (t) => {
  const harness = await start(t);
  harness.chain.emit(event(id, ['hello'], sc.i128(5n)));
  await harness.sync();

  const [row] = await harness.rows(tables.raw);
  assert.deepEqual([row?.topics, row?.value], [['hello'], '5']);
});`;

function eventTest({ event, columns }: TablePlan): string[] {
  const sample = sampleOfFields(event.variants[0]?.fields ?? [], SAMPLE_DEPTH);
  if (!sample) return [];
  const lines = [
    'const harness = await start(t);',
    `const params: Params.${event.typeName} = ${sample};`,
    `harness.chain.emit({ contract: id, ...contract.encode('${event.name}', params) });`,
    'await harness.sync();',
    '',
    `const [row] = await harness.rows(tables.${event.name});`,
    'assert.equal(row?.contract_id, id);',
    ...columns.map(({ name, value }) => `assert.deepEqual(row?.${name}, ${value});`),
  ];
  return [`test('stores the ${event.name} event', async (t) => ${block(lines)});`];
}

function lookAlikeTest(plans: readonly TablePlan[]): string {
  const prefixes = new Set(
    plans.flatMap(({ event }) => event.variants.map(({ prefix }) => `[${prefix.map(literal).join(', ')}],`)),
  );
  return `test('goes on past events that only look like its own', async (t) => ${block([
    'const harness = await start(t);',
    `const prefixes: string[][] = ${block(prefixes.size > 0 ? [...prefixes] : ["['hello'],"], '[', ']')};`,
    "const oddities = [sc.void(), sc.error(1), sc.string('\\0'), sc.u256(2n ** 255n), sc.vec([]), sc.map({})];",
    'for (const prefix of prefixes) {',
    '  const names = prefix.map((name) => sc.string(name));',
    '  for (const odd of oddities) harness.chain.emit(event(id, names, odd), event(id, [...names, odd, odd], odd));',
    '}',
    'await harness.sync();',
    '',
    "assert.equal((await harness.status()).plugins[0]?.state, 'live');",
  ])});`;
}

export function testCode(plans: readonly TablePlan[]): string {
  const imports = [
    "import assert from 'node:assert/strict';",
    "import { test, type TestContext } from 'node:test';",
    ...(usesJson(plans) ? ["import { toJson } from '@starwake/core';"] : []),
    "import { contract as contractId, createHarness, event, type Harness, sc } from '@starwake/testing';",
    ...(plans.length > 0
      ? ["import type * as Params from './contract.gen.js';", "import { contract } from './contract.gen.js';"]
      : []),
    "import plugin from './index.js';",
    "import { tables } from './tables.js';",
  ];
  const start = `const id = contractId('under test');

/** The plugin on the real runtime, with a simulated chain and a database in memory. */
async function start(t: TestContext): Promise<Harness> {
  const harness = await createHarness({ plugins: [plugin({ contracts: [id] })] });
  t.after(() => harness.close());
  return harness;
}`;
  const tests = plans.length > 0 ? plans.flatMap(eventTest) : [RAW_TEST];
  return `${[imports.join('\n'), start, ...tests, lookAlikeTest(plans)].join('\n\n')}\n`;
}

/** The events on which `starwake check` runs a new package. */
export function fixtureCode(plans: readonly TablePlan[]): string {
  const samples = plans.flatMap(({ event }) => {
    const params = sampleOfFields(event.variants[0]?.fields ?? [], SAMPLE_DEPTH);
    return params ? `contract.encode('${event.name}', ${params}),` : [];
  });
  return `// Made-up events for "starwake check". "starwake record" saves real ones beside this file.
${plans.length > 0 ? "import { contract } from '../src/contract.gen.js';\n" : ''}
const id = '${ANY_CONTRACT}';
const samples = ${block(plans.length > 0 ? samples : ["{ topics: ['hello'] },"], '[', ']')};

// Each comes twice, so that a handler meets the rows that it wrote before.
export default [...samples, ...samples].map((sample) => ({ contract: id, ...sample }));
`;
}
