// One route of the API, with a form to try it.

import type { Schema } from '@starwake/core';
import { useState } from 'preact/hooks';
import { send, urlOf } from '../data/api.js';
import { allTables, type ColumnInfo, columnNamed, type TableInfo, tableNamed } from '../data/catalog.js';
import { abridge } from '../format.js';
import { Field, Form, Select, type Values } from '../parts/forms.js';
import { Badge, type Child, Copyable, Grid, Prose } from '../parts/layout.js';
import { Failure } from '../parts/states.js';
import { operatorsOf } from '../tables/filter-form.js';

interface Content {
  readonly content?: Readonly<Record<string, { readonly schema: Schema }>>;
}

export interface Operation {
  readonly method: string;
  readonly path: string;
  readonly operationId: string;
  readonly summary: string;
  readonly description?: string;
  readonly tags: readonly string[];
  readonly security?: unknown;
  readonly parameters: readonly {
    readonly name: string;
    readonly in: 'path' | 'query';
    readonly required: boolean;
    readonly description?: string;
    readonly schema: Schema;
  }[];
  readonly requestBody?: Content;
  readonly responses: Readonly<Record<string, Content>>;
}

export type Schemas = Readonly<Record<string, Schema>>;

const SHOWN_CHARACTERS = 50_000;

/** A schema, spelled much as TypeScript would. Tables refer to each other, so only the outermost is spelled out. */
function spell(schema: Schema, named: Schemas, indent = ''): string {
  const { $ref, anyOf, items, properties } = schema;
  const name = typeof $ref === 'string' && $ref.split('/').at(-1);
  if (name) return named[name] ? spell(named[name], {}, indent) : name;
  if (anyOf) return anyOf.map((choice) => spell(choice, named, indent)).join(' | ');
  if (items) return `${spell(items, named, indent)}[]`;
  if (!properties)
    return schema.enum?.map(String).join(' | ') ?? schema.format ?? [schema.type ?? 'any'].flat().join(' | ');
  const inner = `${indent}  `;
  const lines = Object.entries(properties).map(
    ([key, item]) => `${inner}${key}: ${spell(item, named, inner)}\n`,
  );
  return `{\n${lines.join('')}${indent}}`;
}

function Shape({ title, of, schemas }: { title: string; of?: Content; schemas: Schemas }): Child {
  const schema = of?.content?.['application/json']?.schema;
  return (
    schema && (
      <details>
        <summary>{title}</summary>
        <pre>{spell(schema, schemas)}</pre>
      </details>
    )
  );
}

/** Reads no more than is shown, since an export can be of any size. */
async function beginningOf({ body }: Response): Promise<string> {
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let text = '';
  for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
    text += chunk.value;
    if (text.length > SHOWN_CHARACTERS * 20) break;
  }
  await reader?.cancel();
  return text;
}

async function answerOf(url: string, init: RequestInit): Promise<Child> {
  const response = await send(url, init);
  const type = response.headers.get('Content-Type') ?? '';
  const status = (
    <div class="details">
      <Badge tone={response.ok ? 'good' : 'bad'}>{response.status}</Badge>
      <Copyable text={url} />
    </div>
  );
  if (type.includes('event-stream')) {
    await response.body?.cancel();
    return [
      status,
      <p class="faint">This is a stream, and never ends. Follow it with curl -N or an EventSource.</p>,
    ];
  }
  const text = type.includes('application/json')
    ? JSON.stringify(await response.json(), null, 2)
    : await beginningOf(response);
  return [status, <pre tabindex={0}>{abridge(text, SHOWN_CHARACTERS, 0)}</pre>];
}

/** One `column.operator=value` of a table's route. */
function FilterField({ table }: { table: TableInfo }): Child {
  const [name, setName] = useState<string>();
  const [wanted, setOperator] = useState('eq');
  const column = columnNamed(table, name) ?? (table.columns[0] as ColumnInfo);
  const operators = operatorsOf(column).map(([operator]) => operator);
  const operator = operators.includes(wanted) ? wanted : (operators[0] as string);
  return (
    <div class="filter">
      <Select
        label="Column"
        value={column.name}
        options={table.columns.map(({ name }) => [name, name])}
        onChange={setName}
      />
      <Select
        label="Operator"
        value={operator}
        options={operators.map((each) => [each, `.${each}`])}
        onChange={setOperator}
      />
      <Field
        name={`query ${column.name}.${operator}`}
        label={`${column.name}.${operator}`}
        placeholder="Value, as the API takes it"
      />
    </div>
  );
}

export function OperationDetails({ operation, schemas }: { operation: Operation; schemas: Schemas }): Child {
  const { method, path, requestBody } = operation;
  const [answer, setAnswer] = useState<Child>();
  const [filters, setFilters] = useState(1);
  const [chosen, choose] = useState('events');

  // A table has some ten filters for each column, which are better chosen than listed.
  const filtered = /^(?:\/stream)?\/tables\/([^/]+)(?:\/aggregate)?$/.exec(path)?.[1];
  const table = tableNamed(filtered === '{name}' ? chosen : filtered);
  // A column that shares its name with a parameter of the route is filtered as `name.eq`.
  const has = (wanted: string): boolean => operation.parameters.some(({ name }) => name === wanted);
  const isFilter = (name: string): boolean => name.includes('.') || (has(`${name}.ne`) && !has(`${name}.eq`));
  const parameters = operation.parameters.filter(({ name }) => !table || !isFilter(name));

  function submit({ body, ...values }: Values): void {
    const query = Object.entries(values).flatMap(([key, value]) =>
      key.startsWith('query ') ? [[key.slice('query '.length), value.trim()]] : [],
    );
    const filled = path.replace(/{(\w+)}/g, (_, name: string) =>
      encodeURIComponent(values[`path ${name}`]?.trim() ?? chosen),
    );
    const init = { method, body, headers: requestBody && { 'Content-Type': 'application/json' } };
    setAnswer(<div class="loading" role="status" aria-label="Loading" />);
    answerOf(urlOf(filled, Object.fromEntries(query)), init).then(setAnswer, (error: unknown) =>
      setAnswer(<Failure error={error} />),
    );
  }

  const rows = parameters.map(({ name, in: place, required, description, schema }) => [
    <code>
      {name}
      {required && ' *'}
    </code>,
    table && place === 'path' ? (
      <Select
        label={name}
        value={chosen}
        options={allTables().map((each) => [each.name, each.name])}
        onChange={choose}
      />
    ) : (
      <Field
        name={`${place} ${name}`}
        label={name}
        required={required}
        placeholder={String(schema.default ?? '')}
      />
    ),
    <>
      <span class="literal">{spell(schema, schemas)}</span>{' '}
      <span class="faint">
        <Prose text={description} />
      </span>
    </>,
  ]);
  return (
    <>
      {operation.description && (
        <p>
          <Prose text={operation.description} />
        </p>
      )}
      <Shape title="Shape of the body" of={requestBody} schemas={schemas} />
      <Shape title="Shape of the answer" of={operation.responses['200']} schemas={schemas} />
      <Form onSubmit={submit}>
        {rows.length > 0 && (
          <Grid heads={['Parameter', 'Value', { label: 'Takes', align: 'wrap' }]} rows={rows} />
        )}
        {table && Array.from({ length: filters }, () => <FilterField table={table} />)}
        {requestBody && <textarea name="body" aria-label="JSON body" rows={4} defaultValue="{}" />}
        <button class="primary">Send</button>
        {table && (
          <button type="button" onClick={() => setFilters(filters + 1)}>
            Another filter
          </button>
        )}
      </Form>
      <div>{answer}</div>
    </>
  );
}
