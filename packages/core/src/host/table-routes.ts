import { HttpError } from '../base/errors.js';
import type { FromSchemas, Schema } from '../base/validation/schema.js';
import type { Database } from '../plugin/database.js';
import {
  type AddRoute,
  type ColumnParameters,
  type ListRouteOptions,
  paging,
  period,
  type Routes,
  type RowRouteOptions,
  schemas,
  type Schemas,
  wherePeriod,
} from '../plugin/routes.js';
import type { ColumnKind } from '../tables/column.js';
import type { Where } from '../tables/queries.js';
import { readOperand } from '../tables/query-input.js';
import type { Table } from '../tables/table.js';

/** Pairs of a parameter's name and its column's. */
type Bindings = readonly (readonly [parameter: string, column: string])[];

const SCHEMAS: Readonly<Partial<Record<ColumnKind, Schema>>> = {
  address: schemas.address,
  amount: { type: 'string', format: 'amount' },
  boolean: { type: 'boolean' },
  integer: { type: 'integer' },
  serial: { type: 'integer' },
  timestamp: { type: 'string', format: 'date-time' },
};

function schemaOf({ name: table, columns }: Table, name: string): Schema {
  const spec = columns[name]?.spec;
  if (!spec || spec.kind === 'json')
    throw new Error(`a route needs the column ${name}, which ${table} ${spec ? 'keeps as JSON' : 'lacks'}.`);
  if (spec.values) return { type: 'string', enum: [...spec.values] };
  const isContract =
    name === 'contract_id' || Object.values(columns).some((other) => other.spec.token === name);
  return spec.kind === 'address' && isContract
    ? schemas.contract
    : (SCHEMAS[spec.kind] ?? { type: 'string' });
}

function schemasOf(table: Table, bindings: Bindings): Schemas {
  return Object.fromEntries(bindings.map(([parameter, column]) => [parameter, schemaOf(table, column)]));
}

function inPath(path: string, params: Readonly<Record<string, string>> = {}): Bindings {
  return [...path.matchAll(/:(\w+)/g)].map(([, name = '']) => [name, params[name] ?? name]);
}

function inQuery(filters: ColumnParameters<Table> = []): Bindings {
  return Array.isArray(filters) ? filters.map((name: string) => [name, name]) : Object.entries(filters);
}

/** The given parameters by column, as values of the columns' types. */
function valuesOf(
  table: Table,
  bindings: Bindings,
  given: Readonly<Record<string, unknown>>,
): Record<string, unknown> {
  return Object.fromEntries(
    bindings.flatMap(([parameter, column]) => {
      const [spec, value] = [table.columns[column]?.spec, given[parameter]];
      return spec && value !== undefined ? [[column, readOperand(spec, 'eq', value, parameter)[1]]] : [];
    }),
  );
}

/** `tableOf` gives the table that stands for a declaration in this instance of the plugin. */
export function tableRoutes(
  get: AddRoute,
  database: Database,
  tableOf: (declared: Table) => Table,
): Pick<Routes, 'list' | 'row'> {
  function list(path: string, declared: Table, given: ListRouteOptions): void {
    const { params, filters, period: hasPeriod, order, query, narrow, ...options } = given;
    const table = tableOf(declared);
    const [ofPath, ofQuery] = [inPath(path, params), inQuery(filters)];
    if (hasPeriod) for (const column of ['ledger', 'ledger_closed_at']) schemaOf(table, column);
    const parameters = { ...paging, ...(hasPeriod && period), ...schemasOf(table, ofQuery), ...query };
    get(
      path,
      { ...options, params: schemasOf(table, ofPath), query: parameters, response: { page: table } },
      (request) => {
        const { limit, after, offset } = request.query;
        const further = narrow?.(request as Parameters<typeof narrow>[0]);
        const own = {
          ...(hasPeriod && wherePeriod(request.query as FromSchemas<typeof period>)),
          ...valuesOf(table, ofPath, request.params),
        } as Where<Table>;
        const where = { ...own, and: [valuesOf(table, ofQuery, request.query), further?.where ?? {}] };
        return database.table(table).list({ ...further, where, order, limit, after, offset });
      },
    );
  }

  function row(path: string, declared: Table, { params, missing, ...options }: RowRouteOptions): void {
    const table = tableOf(declared);
    const key = inPath(path, params);
    if (
      key
        .map(([, column]) => column)
        .sort()
        .join() !== table.primaryKey.toSorted().join()
    )
      throw new Error(`the path ${path} must name the key of ${table.name}: ${table.primaryKey.join(', ')}.`);
    get(path, { ...options, params: schemasOf(table, key), response: { row: table } }, async (request) => {
      const found = await database.table(table).get(valuesOf(table, key, request.params));
      if (found) return found;
      throw new HttpError(404, 'not_found', missing ?? `${table.name} has no such row`);
    });
  }

  return { list, row } as Pick<Routes, 'list' | 'row'>;
}
