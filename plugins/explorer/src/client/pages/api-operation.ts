import { send, urlOf } from '../data/api.js';
import { type Child, fill, h } from '../dom.js';
import { abridge } from '../format.js';
import { badge, copyable, form, grid } from '../parts/layout.js';
import { later } from '../parts/states.js';
import { prose } from './tables.js';

export interface Schema {
  readonly $ref?: string;
  readonly type?: string | readonly string[];
  readonly format?: string;
  readonly enum?: readonly unknown[];
  readonly default?: unknown;
  readonly items?: Schema;
  readonly anyOf?: readonly Schema[];
  readonly properties?: Readonly<Record<string, Schema>>;
}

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

type Schemas = Readonly<Record<string, Schema>>;

const SHOWN_CHARACTERS = 50_000;

/** A schema, spelled much as TypeScript would. */
function spell(schema: Schema, named: Schemas, indent = ''): string {
  const { $ref, anyOf, items, properties } = schema;
  if ($ref) return spell(named[$ref.split('/').at(-1) ?? ''] ?? {}, named, indent);
  if (anyOf) return anyOf.map((choice) => spell(choice, named, indent)).join(' | ');
  if (items) return `${spell(items, named, indent)}[]`;
  if (!properties)
    return schema.enum?.map(String).join(' | ') ?? schema.format ?? [schema.type ?? 'any'].flat().join(' | ');
  const inner = `${indent}  `;
  const lines = Object.entries(properties).map(
    ([name, item]) => `${inner}${name}: ${spell(item, named, inner)}\n`,
  );
  return `{\n${lines.join('')}${indent}}`;
}

function shape(title: string, { content = {} }: Content = {}, named: Schemas): Child {
  const schema = content['application/json']?.schema;
  return schema && h('details', '', h('summary', '', title), h('pre', '', spell(schema, named)));
}

async function answerOf(url: string, init: RequestInit): Promise<Child> {
  const response = await send(url, init);
  const type = response.headers.get('Content-Type') ?? '';
  const status = h(
    'div',
    'details',
    badge(String(response.status), response.ok ? 'good' : 'bad'),
    copyable(url),
  );
  if (type.includes('event-stream')) {
    await response.body?.cancel();
    return [
      status,
      h('p', 'faint', 'This is a stream, and never ends. Follow it with curl -N or an EventSource.'),
    ];
  }
  const text = await response.text();
  const laidOut = type.includes('application/json') ? JSON.stringify(JSON.parse(text), null, 2) : text;
  return [status, h('pre', { tabindex: 0 }, abridge(laidOut, SHOWN_CHARACTERS, 0))];
}

export function operationDetails(operation: Operation, named: Schemas, signal: AbortSignal): Child {
  const { method, path, parameters, requestBody } = operation;
  const inputs = parameters.map(({ name, required, schema }) =>
    h('input', { name, required, 'aria-label': name, placeholder: String(schema.default ?? '') }),
  );
  const body = requestBody && h('textarea', { 'aria-label': 'JSON body', rows: 4 }, '{}');
  const result = h('div');
  function submit(): void {
    const valuesIn = (place: string): Record<string, string> =>
      Object.fromEntries(
        inputs
          .filter((_, index) => parameters[index]?.in === place)
          .map(({ name, value }) => [name, value.trim()]),
      );
    const filled = path.replace(/{(\w+)}/g, (_, name: string) =>
      encodeURIComponent(valuesIn('path')[name] ?? ''),
    );
    const init = {
      method,
      signal,
      body: body?.value,
      headers: body && { 'Content-Type': 'application/json' },
    };
    fill(
      result,
      later(() => answerOf(urlOf(filled, valuesIn('query')), init)),
    );
  }
  const rows = parameters.map(({ name, required, description, schema }, index) => [
    h('code', '', name, required && ' *'),
    inputs[index],
    h('td', 'wrap', h('span', 'literal', spell(schema, named)), ' ', h('span', 'faint', prose(description))),
  ]);
  return [
    !!operation.description && h('p', '', prose(operation.description)),
    shape('Shape of the body', requestBody, named),
    shape('Shape of the answer', operation.responses['200'], named),
    form(
      submit,
      rows.length > 0 && grid(['Parameter', 'Value', 'Takes'], rows),
      body,
      h('button', 'primary', 'Send'),
    ),
    result,
  ];
}
