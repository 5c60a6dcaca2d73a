import type { Dialect, Json } from '@starwake/core';

export interface Condition {
  readonly sql: string;
  readonly bindings: readonly (string | number)[];
}

/** A JSON value inside a SQLite query, as `json_each` describes one. */
interface Node {
  readonly type: string;
  readonly value: string;
  readonly depth: number;
}

/** The element at this position of an array column equals the value. The order of keys does not count. */
export function elementEquals(dialect: Dialect, column: string, position: number, value: Json): Condition {
  if (dialect === 'postgres') {
    return { sql: `${column} -> ${position} = cast(? as jsonb)`, bindings: [JSON.stringify(value)] };
  }
  const path = `'$[${position}]'`;
  return matches(
    { type: `json_type(${column}, ${path})`, value: `(${column} ->> ${path})`, depth: 0 },
    value,
    true,
  );
}

/** Some element of an array column equals the value. */
export function hasElement(dialect: Dialect, column: string, value: Json): Condition {
  if (dialect === 'postgres') {
    const sql = `cast(? as jsonb) in (select jsonb_array_elements(${column}))`;
    return { sql, bindings: [JSON.stringify(value)] };
  }
  const { sql, bindings } = matches({ type: 'element.type', value: 'element.value', depth: 0 }, value, true);
  return { sql: `exists (select 1 from json_each(${column}) as element where ${sql})`, bindings };
}

/** The column contains the fragment, in the sense of Postgres's `@>`. */
export function contains(dialect: Dialect, column: string, fragment: Json): Condition {
  if (dialect === 'postgres')
    return { sql: `${column} @> cast(? as jsonb)`, bindings: [JSON.stringify(fragment)] };
  return matches({ type: `json_type(${column})`, value: column, depth: 0 }, fragment, false);
}

/** `contains`, for a value in memory. */
export function holds(value: unknown, fragment: Json): boolean {
  if (typeof fragment !== 'object' || fragment === null) return value === fragment;
  if (typeof value !== 'object' || value === null || Array.isArray(value) !== Array.isArray(fragment))
    return false;
  const members = new Map<string, unknown>(Object.entries(value));
  return (Object.entries(fragment) as [string, Json][]).every(([key, part]) =>
    Array.isArray(value) ? value.some((element) => holds(element, part)) : holds(members.get(key), part),
  );
}

export function combine(operator: 'and' | 'or', conditions: readonly Condition[]): Condition {
  return {
    sql: `(${conditions.map(({ sql }) => sql).join(` ${operator} `)})`,
    bindings: conditions.flatMap(({ bindings }) => bindings),
  };
}

function matches(node: Node, wanted: Json, exact: boolean): Condition {
  if (wanted === null || typeof wanted === 'boolean')
    return { sql: `${node.type} = '${wanted}'`, bindings: [] };
  if (typeof wanted !== 'object') {
    const types = typeof wanted === 'string' ? `'text'` : `'integer', 'real'`;
    return { sql: `${node.type} in (${types}) and ${node.value} = ?`, bindings: [wanted] };
  }

  const isList = Array.isArray(wanted);
  const isKind = `${node.type} = '${isList ? 'array' : 'object'}'`;
  const alias = `member${node.depth}`;
  // SQLite may test conditions in any order, and `json_each` fails on text that is not JSON.
  const members = `json_each(case when ${isKind} then ${node.value} end) as ${alias}`;
  const member: Node = { type: `${alias}.type`, value: `${alias}.value`, depth: node.depth + 1 };
  const entries = Object.entries(wanted) as [string, Json][];

  const conditions = entries.map(([key, value]): Condition => {
    const place = { sql: `${alias}.key = ?`, bindings: [isList ? Number(key) : key] };
    const test = combine('and', [...(exact || !isList ? [place] : []), matches(member, value, exact)]);
    return { sql: `exists (select 1 from ${members} where ${test.sql})`, bindings: test.bindings };
  });
  if (exact) conditions.push({ sql: `(select count(*) from ${members}) = ${entries.length}`, bindings: [] });
  return combine('and', [{ sql: isKind, bindings: [] }, ...conditions]);
}
