import { useId, useRef, useState } from 'preact/hooks';
import { type ColumnInfo, columnNamed, type TableInfo } from '../data/catalog.js';
import { symbolOf } from '../data/tokens.js';
import type { Row } from '../data/types.js';
import type { Filters } from '../filters/request.js';
import { FilterError, isNumeric, isScaled, isTime, plainNumber, readTyped } from '../filters/typed.js';
import { abridge, formatAmount } from '../format.js';
import { changed, navigate } from '../location.js';
import { Form, Select } from '../parts/forms.js';
import type { Child } from '../parts/layout.js';
import { pathOf } from '../paths.js';

const OPERATORS: Readonly<Record<string, string>> = {
  eq: '=',
  ne: '≠',
  gt: '>',
  gte: '≥',
  lt: '<',
  lte: '≤',
  in: 'one of',
  null: 'is null',
  starts_with: 'starts with',
  contains: 'contains',
};

export function operatorsOf({ kind }: ColumnInfo): [name: string, text: string][] {
  const isText = kind === 'text' || kind === 'address';
  return Object.entries(OPERATORS).filter(([name]) =>
    kind === 'json' ? name === 'null' : isText || (name !== 'starts_with' && name !== 'contains'),
  );
}

function hintOf(column: ColumnInfo): string {
  if (isTime(column)) return '2026-01-31 12:00, in UTC';
  if (isScaled(column)) return 'In whole tokens: 552.43';
  return column.display?.unit === 'basis-points' ? '2.5%' : 'Value';
}

/** The id among these that the page prints so: shortened, by its symbol, or both. Undefined if there is none. */
export function printedAs(text: string, values: readonly unknown[]): string | undefined {
  const ids = [...new Set(values)].filter(
    (value): value is string => typeof value === 'string' && !!pathOf(value),
  );
  const wanted = text.replace(/\s/g, '').toLowerCase();
  const found = ids.filter((id) => {
    const symbol = symbolOf(id)?.replace(/\s/g, '') ?? '';
    return [abridge(id), symbol, symbol + abridge(id)].some((form) => form && form.toLowerCase() === wanted);
  });
  if (found.length > 1)
    throw new FilterError(`More than one address is shown as ${text}. Paste the whole of it.`);
  return found[0];
}

function chipText(table: TableInfo, key: string, value: string): string {
  const [name = '', operator = 'eq'] = key.split('.');
  const column = columnNamed(table, name);
  const isFigure =
    column && isNumeric(column) && !isTime(column) && operator !== 'in' && plainNumber(value) === value;
  const figure = isFigure && formatAmount(value) + (isScaled(column) && !value.includes('.') ? ' units' : '');
  const shown =
    figure || (pathOf(value) ? `${symbolOf(value) ?? ''} ${abridge(value)}`.trim() : abridge(value, 32));
  return key === 'where' ? `where ${shown}` : `${name} ${OPERATORS[operator] ?? operator} ${shown}`;
}

export function FilterForm({
  table,
  filters,
  rows,
}: {
  table: TableInfo;
  filters: Filters;
  rows: readonly Row[];
}): Child {
  const [name, setName] = useState<string>();
  const [wanted, setOperator] = useState('eq');
  const [input, submit, list] = [useRef<HTMLInputElement>(null), useRef<HTMLButtonElement>(null), useId()];
  const column = columnNamed(table, name) ?? (table.columns[0] as ColumnInfo);
  const operators = operatorsOf(column);
  const [operator] = operators.find(([each]) => each === wanted) ?? (operators[0] as [string, string]);
  const choices = operator === 'null' || column.kind === 'boolean' ? ['true', 'false'] : column.values;

  function add(typed: string): void {
    const idIn = (of: string, text: string): string | undefined =>
      printedAs(
        text,
        rows.map((row) => row[of]),
      );
    const { value, symbol } = readTyped(column, operator, idIn(column.name, typed) ?? typed);
    const token = symbol && column.token ? idIn(column.token, symbol) : undefined;
    if (symbol && !token && (column.token || symbol.toUpperCase() !== 'XLM'))
      throw new FilterError(
        `No row on this page is in ${symbol}. Leave the symbol out, or filter by the token's address.`,
      );
    navigate(
      changed({ ...(token && { [`${column.token}.eq`]: token }), [`${column.name}.${operator}`]: value }),
    );
    if (input.current) input.current.value = '';
  }

  return (
    <Form onSubmit={({ value = '' }) => add(value)}>
      <Select
        label="Column"
        value={column.name}
        options={table.columns.map(({ name }) => [name, name])}
        onChange={setName}
      />
      <Select label="Comparison" value={operator} options={operators} onChange={setOperator} />
      <input
        ref={input}
        name="value"
        aria-label="Value"
        required
        list={list}
        autocomplete="off"
        placeholder={choices?.join(', ') ?? hintOf(column)}
      />
      <datalist id={list}>
        {choices?.map((choice) => (
          <option value={choice} />
        ))}
      </datalist>
      <button ref={submit}>Add filter</button>
      {Object.entries(filters).map(([key, value]) => (
        // The link is about to go, and would take the focus with it.
        <a
          key={key}
          class="badge series-0"
          title="Remove"
          href={changed({ [key]: undefined })}
          onClick={() => submit.current?.focus()}
        >
          {chipText(table, key, value)} ✕
        </a>
      ))}
    </Form>
  );
}
