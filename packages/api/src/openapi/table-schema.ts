import type { ColumnSpec, Schema, Table } from '@starwake/core';

const seq: ColumnSpec = { kind: 'integer', nullable: false, description: 'Rises with every row written.' };

const kinds: Readonly<Record<ColumnSpec['kind'], Schema>> = {
  text: { type: 'string' },
  address: { type: 'string', format: 'address' },
  amount: { type: 'string', format: 'amount' },
  integer: { type: 'integer' },
  serial: { type: 'integer' },
  boolean: { type: 'boolean' },
  timestamp: { type: 'string', format: 'date-time' },
  uuid: { type: 'string', pattern: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$' },
  json: {},
};

/** The declared columns, and the `seq` that every derived table has. */
export function columnsOf(table: Table): Map<string, ColumnSpec> {
  const columns = new Map(Object.entries(table.columns).map(([name, { spec }]) => [name, spec]));
  return table.durable ? columns : columns.set('seq', seq);
}

/** The schema of a column's values, null aside. */
export function valueSchema({ kind, values }: ColumnSpec): Schema {
  return values ? { type: 'string', enum: values } : kinds[kind];
}

export function rowSchema(table: Table): Schema {
  const properties = [...columnsOf(table)].map(([name, spec]): [string, Schema] => {
    const schema: Schema = spec.nullable
      ? { anyOf: [valueSchema(spec), { type: 'null' }] }
      : valueSchema(spec);
    return [name, { ...schema, description: spec.description }];
  });
  return {
    type: 'object',
    description: table.description,
    properties: Object.fromEntries(properties),
    required: Object.keys(table.columns),
  };
}
