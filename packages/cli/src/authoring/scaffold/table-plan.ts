import { type ContractModel, isInferred } from '../codegen/model.js';
import {
  camelCase,
  type Field,
  grouped,
  literal,
  member,
  nameAllocator,
  sampleOfFields,
  snakeCase,
} from '../codegen/source-text.js';

export interface ColumnPlan {
  readonly name: string;
  readonly declaration: string;
  /** The expression that gives its value from `params`. */
  readonly value: string;
  readonly isJson: boolean;
  readonly isAddress: boolean;
}

export interface TablePlan {
  readonly input: 'event' | 'call';
  /** Of the event or the function, as the generated contract has it. */
  readonly source: string;
  /** Of the table, in `tables` and `db`. */
  readonly key: string;
  readonly name: string;
  readonly isInferred: boolean;
  readonly columns: readonly ColumnPlan[];
  /** The type of its `params`, in a test. */
  readonly paramsType: string;
  /** Literals of its parameters and of what a call returns. Absent if there is none of a bounded depth. */
  readonly sample?: { readonly params: string; readonly result?: string };
}

export interface Plan {
  readonly tables: readonly TablePlan[];
  /** The table of every event, if no shapes of events are known. */
  readonly rawTable: string | undefined;
  /** The first topics of each shape of event. */
  readonly prefixes: readonly (readonly string[])[];
}

const SAMPLE_DEPTH = 4;

/** Ours, and those that Postgres and JavaScript objects keep for themselves. */
const TAKEN = [
  'event_id',
  'contract_id',
  'ledger',
  'ledger_closed_at',
  'call_id',
  'source_account',
  'tx_hash',
  'seq',
  'xmin',
  'xmax',
  'cmin',
  'cmax',
  'ctid',
  'tableoid',
  'rowid',
  'constructor',
];
/** Leaves room for the number that tells two apart. */
const MAX_NAME_LENGTH = 45;

function columnsOf(variants: readonly { readonly fields: readonly Field[] }[]): ColumnPlan[] {
  const allocate = nameAllocator(TAKEN);
  const fields = variants.flatMap((variant) => variant.fields);
  return grouped(fields, ({ name }) => name).map(([name, group]) => {
    const { rendered } = group[0] as Field;
    const forms = group.map((field) => field.rendered);
    const kind = forms.every(({ column }) => column === rendered.column) ? rendered.column : 'json';
    const isMissing = forms.length < variants.length;
    const isJson = kind === 'json';
    const isNullable = isJson || isMissing || forms.some(({ isOptional }) => isOptional);
    const given = `params${member(name)}`;
    return {
      name: allocate(snakeCase(name, MAX_NAME_LENGTH)),
      declaration: `column.${kind}()${isNullable ? '.nullable()' : ''}`,
      value: isJson ? `toJson(${given})` : `${given}${isMissing ? ' ?? null' : ''}`,
      isJson,
      isAddress: kind === 'address',
    };
  });
}

/** A table for each event, with a column for each parameter that any of its versions has. Functions likewise. */
export function planTables(plugin: string, { events, functions }: ContractModel, withCalls = false): Plan {
  const [allocateName, allocateKey] = [nameAllocator(), nameAllocator(events.length === 0 ? ['raw'] : [])];
  const nameOf = (words: string): string => allocateName(snakeCase(`${plugin} ${words}`, MAX_NAME_LENGTH));
  const rawTable = events.length === 0 ? nameOf('raw') : undefined;
  const ofEvents = events.map((event): TablePlan => {
    const params = sampleOfFields(event.variants[0]?.fields ?? [], SAMPLE_DEPTH);
    return {
      input: 'event',
      source: event.name,
      key: allocateKey(event.name),
      name: nameOf(event.name),
      isInferred: isInferred(event),
      columns: columnsOf(event.variants),
      paramsType: `Params.${event.typeName}`,
      sample: params === undefined ? undefined : { params },
    };
  });
  const ofCalls = (withCalls || events.length === 0 ? functions : []).map(({ name, variants }): TablePlan => {
    const params = sampleOfFields(variants[0]?.fields ?? [], SAMPLE_DEPTH);
    const result = variants[0]?.result.sample(SAMPLE_DEPTH);
    return {
      input: 'call',
      source: name,
      key: allocateKey(camelCase(`${name} calls`)),
      name: nameOf(`${name} calls`),
      isInferred: false,
      columns: columnsOf(variants),
      paramsType: `Arguments<typeof contract, ${literal(name)}>`,
      sample: params && result ? { params, result } : undefined,
    };
  });
  const prefixes = events.flatMap(({ variants }) => variants.map(({ prefix }) => prefix));
  return { tables: [...ofEvents, ...ofCalls], rawTable, prefixes };
}

export function hasInput({ tables }: Plan, input: TablePlan['input']): boolean {
  return tables.some((table) => table.input === input);
}

export function usesJson({ tables }: Plan): boolean {
  return tables.some(({ columns }) => columns.some(({ isJson }) => isJson));
}
