import type { EventModel } from '../codegen/model.js';
import { type Field, grouped, member, nameAllocator, snakeCase } from '../codegen/source-text.js';

export interface ColumnPlan {
  readonly name: string;
  readonly declaration: string;
  /** The expression that gives its value from `params`. */
  readonly value: string;
  readonly isJson: boolean;
  readonly isAddress: boolean;
}

export interface TablePlan {
  readonly event: EventModel;
  readonly name: string;
  readonly columns: readonly ColumnPlan[];
}

/** Ours, and those that Postgres and JavaScript objects keep for themselves. */
const TAKEN = [
  'event_id',
  'contract_id',
  'ledger',
  'closed_at',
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

function columnsOf({ variants }: EventModel): ColumnPlan[] {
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

/** A table for each event, with a column for each parameter that any of its versions has. */
export function planTables(plugin: string, events: readonly EventModel[]): TablePlan[] {
  const allocate = nameAllocator();
  return events.map((event) => ({
    event,
    name: allocate(snakeCase(`${plugin} ${event.name}`, MAX_NAME_LENGTH)),
    columns: columnsOf(event),
  }));
}
