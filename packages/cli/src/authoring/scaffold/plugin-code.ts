import { version } from '../../version.js';
import { INFERRED_NOTE } from '../codegen/bindings.js';
import { block, literal, member } from '../codegen/source-text.js';
import { hasInput, type Plan, type TablePlan, usesJson } from './table-plan.js';

/** Each index slows writes. */
const MAX_INDEXES = 3;

/** The names of a module's exports that generated code needs, given with whether it does. */
export function importOf(names: Readonly<Record<string, unknown>>, from: string): string {
  return `import { ${Object.keys(names)
    .filter((name) => names[name])
    .join(', ')} } from '${from}';`;
}

function tableEntry(
  { input, key, name }: Pick<TablePlan, 'input' | 'key' | 'name'>,
  description: string,
  columns: readonly string[],
  indexed: readonly string[],
): string {
  return `${key}: table('${name}', ${block([
    `description: ${literal(description)},`,
    `columns: ${input}Columns(${block(columns)}),`,
    `primaryKey: ['${input}_id'],`,
    `indexes: [${['ledger', ...indexed.slice(0, MAX_INDEXES)].map((column) => `['${column}']`).join(', ')}],`,
  ])}),`;
}

export function tablesCode(plan: Plan): string {
  const entries = plan.tables.map((table) =>
    tableEntry(
      table,
      table.input === 'call'
        ? `Every successful call of ${table.source} that a transaction makes.`
        : `Every ${table.source} event.${table.isInferred ? ` ${INFERRED_NOTE}` : ''}`,
      table.columns.map((column) => `${column.name}: ${column.declaration},`),
      table.columns.filter(({ isAddress }) => isAddress).map((column) => column.name),
    ),
  );
  if (plan.rawTable) {
    const raw = { input: 'event', key: 'raw', name: plan.rawTable } as const;
    const columns = ['topics: column.json(),', 'value: column.json().nullable(),'];
    entries.push(tableEntry(raw, 'Every event, since no shapes are known.', columns, []));
  }
  const names = { callColumns: hasInput(plan, 'call'), column: true, eventColumns: true, table: true };
  return `${importOf(names, '@starwake/core')}\n\nexport const tables = ${block(entries)};\n`;
}

const RAW_HANDLER = `// No event shapes were known. Once "starwake codegen" has found some, use \`contract.events\` of contract.gen.ts.
subscribe({ type: 'contract' }, (event, { db }) => {
  db.raw.insert({ ...eventFields(event), topics: toJson(event.topics), value: toJson(event.value) });
});`;

function handler({ input, source, key, columns, isInferred }: TablePlan): string {
  const row = block([
    `...${input}Fields(${input}),`,
    ...columns.map(({ name, value }) => `${name}: ${value},`),
  ]);
  const note = isInferred ? `// ${INFERRED_NOTE}\n` : '';
  const parameters = `${columns.length > 0 ? '' : '_'}params, ${input}, { db }`;
  return `\n${note}${input === 'call' ? 'onCall' : 'on'}${member(source)}((${parameters}) => ${block([`db.${key}.insert(${row});`])});`;
}

export function pluginCode(plugin: string, plan: Plan): string {
  const handlersOf = (input: TablePlan['input']): string[] =>
    plan.tables.filter((table) => table.input === input).map(handler);
  const hasCalls = hasInput(plan, 'call');
  const ofEvents = plan.rawTable
    ? [RAW_HANDLER]
    : [
        '// A handler gets only the events that have the right shape, so `params` needs no checks.',
        'const on = contract.events(subscribe);',
        ...handlersOf('event'),
      ];
  const ofCalls = [
    '\n// Add `{ nested: true }` for the calls that other contracts make, and `{ failed: true }` for failures.',
    'const onCall = contract.invocations(subscribeToCalls);',
    ...handlersOf('call'),
  ];
  const definition = block([
    `name: ${literal(plugin)},`,
    '// Raise this when a handler or a table changes. Users then get their tables rebuilt from the log.',
    'version: 1,',
    `description: 'Indexes the ${hasCalls ? 'calls and events' : 'events'} of ${plugin} contracts.',`,
    `core: '^${version}',`,
    `options: {
  type: 'object',
  properties: { contracts: contractsOption('The contracts to index.') },
},`,
    'tables,',
    `setup({ subscribe${hasCalls ? ', subscribeToCalls' : ''} }) ${block([...ofEvents, ...(hasCalls ? ofCalls : [])])},`,
  ]);
  const names = {
    callFields: hasCalls,
    contractsOption: true,
    definePlugin: true,
    eventFields: true,
    toJson: plan.rawTable ?? usesJson(plan),
  };
  return `${importOf(names, '@starwake/core')}
${plan.tables.length > 0 ? "import { contract } from './contract.gen.js';\n" : ''}import { tables } from './tables.js';

export default definePlugin(${definition});
`;
}
