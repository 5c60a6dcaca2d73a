import { block, literal } from '../codegen/source-text.js';
import { ANY_CONTRACT } from '../plugin-package.js';
import { importOf } from './plugin-code.js';
import { hasInput, type Plan, type TablePlan, usesJson } from './table-plan.js';

const RAW_TEST = `test('stores any event', async (t) => {
  const harness = await start(t);
  harness.chain.emit(event(id, ['hello'], sc.i128(5n)));
  await harness.sync();

  const [row] = await harness.rows(tables.raw);
  assert.deepEqual([row?.topics, row?.value], [['hello'], '5']);
});`;

/** The event or the call, for the simulated chain. */
function scripted({ input, source, sample }: TablePlan, params: string): string {
  const [encode, result] = input === 'call' ? ['encodeCall', `, ${sample?.result}`] : ['encode', ''];
  return `{ contract: id, ...contract.${encode}(${literal(source)}, ${params}${result}) }`;
}

function tableTest(table: TablePlan): string[] {
  const { input, source, key, columns, paramsType, sample } = table;
  if (!sample) return [];
  const lines = [
    'const harness = await start(t);',
    `const params: ${paramsType} = ${sample.params};`,
    `harness.chain.${input === 'call' ? 'invoke' : 'emit'}(${scripted(table, 'params')});`,
    'await harness.sync();',
    '',
    `const [row] = await harness.rows(tables.${key});`,
    'assert.equal(row?.contract_id, id);',
    ...columns.map(({ name, value }) => `assert.deepEqual(row?.${name}, ${value});`),
  ];
  return [`test(${literal(`stores the ${source} ${input}`)}, async (t) => ${block(lines)});`];
}

function lookAlikeTest(plan: Plan): string {
  const prefixes = new Set(plan.prefixes.map((prefix) => `[${prefix.map(literal).join(', ')}],`));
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

export function testCode(plan: Plan): string {
  const fromCore = { 'type Arguments': hasInput(plan, 'call'), toJson: usesJson(plan) };
  const imports = [
    "import assert from 'node:assert/strict';",
    "import { test, type TestContext } from 'node:test';",
    ...(Object.values(fromCore).some(Boolean) ? [importOf(fromCore, '@starwake/core')] : []),
    "import { contract as contractId, createHarness, event, type Harness, sc } from '@starwake/testing';",
    ...(hasInput(plan, 'event') ? ["import type * as Params from './contract.gen.js';"] : []),
    ...(plan.tables.length > 0 ? ["import { contract } from './contract.gen.js';"] : []),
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
  const tests = [...(plan.rawTable ? [RAW_TEST] : []), ...plan.tables.flatMap(tableTest)];
  return `${[imports.join('\n'), start, ...tests, lookAlikeTest(plan)].join('\n\n')}\n`;
}

/** The inputs on which `starwake check` runs a new package. */
export function fixtureCode(plan: Plan): string {
  const samples = plan.tables.flatMap((table) => {
    const input = table.sample && scripted(table, table.sample.params);
    return input ? `${table.input === 'call' ? `{ call: ${input} }` : input},` : [];
  });
  return `// Made-up inputs for "starwake check". "starwake record" saves real ones beside this file.
${samples.length > 0 ? "import { contract } from '../src/contract.gen.js';\n" : ''}
const id = '${ANY_CONTRACT}';
const samples = ${block([...(plan.rawTable ? ["{ contract: id, topics: ['hello'] },"] : []), ...samples], '[', ']')};

// Each comes twice, so that a handler meets the rows that it wrote before.
export default [...samples, ...samples];
`;
}
