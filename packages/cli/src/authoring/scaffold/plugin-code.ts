import { version } from '../../version.js';
import { INFERRED_NOTE } from '../codegen/bindings.js';
import { isInferred } from '../codegen/model.js';
import { block, literal } from '../codegen/source-text.js';
import type { TablePlan } from './table-plan.js';

/** Each index slows writes. */
const MAX_INDEXES = 3;

export function rawTableName(plugin: string): string {
  return `${plugin.replaceAll('-', '_')}_raw`;
}

function tableEntry(
  key: string,
  name: string,
  description: string,
  columns: readonly string[],
  indexed: readonly string[],
): string {
  return `${key}: table('${name}', ${block([
    `description: '${description}',`,
    `columns: ${block(['...originColumns,', ...columns])},`,
    "primaryKey: ['event_id'],",
    `indexes: [${['ledger', ...indexed.slice(0, MAX_INDEXES)].map((column) => `['${column}']`).join(', ')}],`,
  ])}),`;
}

export function tablesCode(plugin: string, plans: readonly TablePlan[]): string {
  const entries = plans.map(({ event, name, columns }) =>
    tableEntry(
      event.name,
      name,
      `Every ${event.name} event.${isInferred(event) ? ` ${INFERRED_NOTE}` : ''}`,
      columns.map((column) => `${column.name}: ${column.declaration},`),
      columns.filter(({ isAddress }) => isAddress).map((column) => column.name),
    ),
  );
  const raw = tableEntry(
    'raw',
    rawTableName(plugin),
    'Every event, since no shapes are known.',
    ['topics: column.json(),', 'value: column.json().nullable(),'],
    [],
  );
  return `import { column, type ContractEvent, table } from '@starwake/core';

const originColumns = {
  event_id: column.text(),
  contract_id: column.address(),
  ledger: column.integer(),
  closed_at: column.timestamp(),
  tx_hash: column.text(),
};

/** The values of the columns that every table of events has. */
export function origin(event: ContractEvent) {
  return {
    event_id: event.id,
    contract_id: event.contractId,
    ledger: event.ledger,
    closed_at: event.closedAt,
    tx_hash: event.txHash,
  };
}

export const tables = ${block(plans.length > 0 ? entries : [raw])};
`;
}

const RAW_HANDLER = `// No event shapes were known. Once "starwake codegen" has found some, use \`contract.events\` of contract.gen.ts.
subscribe({ contracts: options.contracts, type: 'contract' }, (event, { db }) => {
  db.raw.insert({ ...origin(event), topics: toJson(event.topics), value: toJson(event.value) });
});`;

function handler({ event, columns }: TablePlan): string {
  const row = block(['...origin(event),', ...columns.map(({ name, value }) => `${name}: ${value},`)]);
  const note = isInferred(event) ? `// ${INFERRED_NOTE}\n` : '';
  return `\n${note}on.${event.name}((${columns.length > 0 ? '' : '_'}params, event, { db }) => ${block([`db.${event.name}.insert(${row});`])});`;
}

export function usesJson(plans: readonly TablePlan[]): boolean {
  return plans.some(({ columns }) => columns.some(({ isJson }) => isJson));
}

export function pluginCode(plugin: string, plans: readonly TablePlan[]): string {
  const isRaw = plans.length === 0;
  const setup = isRaw
    ? [RAW_HANDLER]
    : [
        '// A handler gets only the events that have the right shape, so `params` needs no checks.',
        'const on = contract.events(subscribe, { contracts: options.contracts });',
        ...plans.map(handler),
      ];
  const definition = block([
    `name: ${literal(plugin)},`,
    '// Raise this when a handler or a table changes. Users then get their tables rebuilt from the stored events.',
    'version: 1,',
    `description: 'Indexes the events of ${plugin} contracts.',`,
    `core: '^${version}',`,
    `options: {
  type: 'object',
  properties: {
    contracts: {
      description: "The contracts to index. Default: the config's own.",
      type: 'array',
      items: { type: 'string', format: 'contract' },
    },
  },
},`,
    'tables,',
    `setup({ options, subscribe }) ${block(setup)},`,
  ]);
  return `import { definePlugin${isRaw || usesJson(plans) ? ', toJson' : ''} } from '@starwake/core';
${isRaw ? '' : "import { contract } from './contract.gen.js';\n"}import { origin, tables } from './tables.js';

export default definePlugin(${definition});
`;
}
