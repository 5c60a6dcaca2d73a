import { promisify } from 'node:util';
import { HttpError, paging, type Route, type Schema } from '@starwake/core';
import { messageOf } from '@starwake/core/internal';
import express, { type Request, type Response as ExpressResponse } from 'express';
import { compileCheck, InvalidInput, invalidQuery, parseJson } from './check.js';

export type RouteInput = Pick<Parameters<Route['handler']>[0], 'params' | 'query' | 'body'>;

type Values = Record<string, unknown>;

/** Compiles a route's schemas into a function that gives a request's checked input, or throws a 400. */
export function inputReader(
  { path, options }: Route,
  maxBodyBytes: number,
): (request: Request, response: ExpressResponse, url: URL) => Promise<RouteInput> {
  const readPath = pathReader(pathSchemas(path, options.params));
  const readQuery = queryReader(options);
  const readBody = options.body && bodyReader(options.body, maxBodyBytes);
  return async (request, response, url) => {
    refuseMalformed(url);
    return { params: readPath(request), query: readQuery(url), body: await readBody?.(request, response) };
  };
}

/** A schema for each parameter of a path. One that was not declared is any text. */
export function pathSchemas(
  path: string,
  declared: Readonly<Record<string, Schema>> = {},
): [string, Schema][] {
  return [...path.matchAll(/[:*](\w+)/g)].map(([, name = '']) => [
    name,
    declared[name] ?? { type: 'string' },
  ]);
}

function refuseMalformed({ pathname, search }: URL): void {
  if (!pathname.includes('%') && !search.includes('%')) return;
  const problem = 'must be percent-encoded UTF-8 (write a % sign as %25)';
  if (!isDecodable(pathname)) throw new InvalidInput({ in: 'path', name: 'path', value: pathname }, problem);
  const pair = search
    .slice(1)
    .split('&')
    .find((text) => !isDecodable(text));
  if (pair) throw invalidQuery(pair.split('=')[0] ?? pair, undefined, problem);
}

function pathReader(schemas: readonly [string, Schema][]): (request: Request) => Values {
  const readers = schemas.map(([name, schema]) => ({ name, read: parameterReader('path', schema) }));
  return (request) => {
    const params: Values = {};
    for (const { name, read } of readers) {
      // A wildcard comes as its segments.
      const given = request.params[name] ?? '';
      params[name] = read([[name, typeof given === 'string' ? given : given.join('/')]]);
      if (params[name] === undefined)
        throw new InvalidInput({ in: 'path', name, value: undefined }, 'is required');
    }
    return params;
  };
}

function queryReader(options: Route['options']): (url: URL) => Values {
  const { query: schemas = {}, requiredQuery: required = [], allowUnknownQuery = false } = options;
  const readers = Object.entries(schemas).map(([name, schema]) => ({
    name,
    spellings: [name, ...(schema.aliases ?? [])],
    read: parameterReader('query', schema),
  }));
  const declared = new Set(readers.flatMap(({ spellings }) => spellings));
  const isAllowed = (name: string): boolean =>
    declared.has(name) ||
    (typeof allowUnknownQuery === 'function' ? allowUnknownQuery(name) : allowUnknownQuery);
  const accepted = Object.keys(schemas).join(', ') || 'none';
  const isPaged = schemas.after === paging.after && schemas.offset === paging.offset;

  return (url) => {
    const given = [...url.searchParams];
    const [unknown] = given.find(([name, text]) => text.trim() && !isAllowed(name)) ?? [];
    // Its value is not repeated, since it may be a key that belongs in a header.
    if (unknown !== undefined)
      throw invalidQuery(unknown, undefined, `is not a parameter of this route, which takes ${accepted}`);

    const query: Values = {};
    for (const { name, spellings, read } of readers) {
      const value = read(given.filter(([key]) => spellings.includes(key)));
      if (value !== undefined) query[name] = value;
      else if (required.includes(name)) throw invalidQuery(name, undefined, 'is required');
    }
    if (isPaged && query.after !== undefined && query.offset)
      throw invalidQuery('offset', query.offset, 'cannot be combined with after');
    return query;
  };
}

export function isDecodable(text: string): boolean {
  try {
    decodeURIComponent(text);
    return true;
  } catch {
    return false;
  }
}

/** A value as it stands in the URL, under the name that the client used. */
export type Given = readonly [name: string, text: string];

/** Gives a parameter's checked value, or its default when it is absent. */
export type ParameterReader = (given: readonly Given[]) => unknown;

const booleans = new Map([
  ['true', true],
  ['1', true],
  ['yes', true],
  ['false', false],
  ['0', false],
  ['no', false],
]);

export function parameterReader(place: 'path' | 'query', schema: Schema): ParameterReader {
  const check = compileCheck(schema);
  return (given) => {
    const present = given.filter(([, text]) => text.trim());
    const name = present[0]?.[0];
    if (name === undefined)
      return typeof schema.default === 'object' ? structuredClone(schema.default) : schema.default;

    const refuse = (problem: string, value: unknown): never => {
      throw new InvalidInput({ in: place, name, value: schema.secret ? undefined : value }, problem);
    };
    const texts = [...new Set(present.map(([, text]) => text.trim()))];
    const [text = ''] = texts;
    if (texts.some((each) => each.includes('\0'))) refuse('must not contain a NUL character', undefined);
    if (texts.length > 1 && schema.type !== 'array') refuse('must be given only once', texts);

    const value =
      schema.type === 'object' ? parseJson({ in: place, name, value: text }) : convert(texts, schema);
    if (Array.isArray(value) ? value.some(isUnsafe) : isUnsafe(value))
      refuse(`must be at most ${Number.MAX_SAFE_INTEGER} in size`, text);
    check({ in: place, name, value });
    return value;
  };
}

function convert(texts: readonly string[], schema: Schema): unknown {
  if (schema.type !== 'array') return coerce(texts[0] ?? '', schema);
  return texts
    .flatMap((text) => text.split(','))
    .map((item) => item.trim())
    .filter(Boolean)
    .map((item) => coerce(item, schema.items ?? {}));
}

/** Text that does not spell the schema's type stays text, for the check to refuse. */
function coerce(text: string, schema: Schema): unknown {
  if (schema.anyOf) {
    return schema.anyOf.map((member) => coerce(text, member)).find((value) => value !== text) ?? text;
  }
  if (schema.enum) return schema.enum.find((choice) => String(choice) === text) ?? text;
  if (schema.type === 'boolean') return booleans.get(text.toLowerCase()) ?? text;
  if (schema.type === 'integer' || schema.type === 'number') {
    const spelling = schema.type === 'integer' ? /^[+-]?\d+$/ : /^[+-]?\d*\.?\d+$/;
    return spelling.test(text) ? clamp(Number(text), schema) : text;
  }
  if (schema.format === 'hash') return text.toLowerCase();
  // The `+` of an offset arrives as a space unless the client escaped it.
  if (schema.format === 'date-time') return text.replace(/ (?=\d\d:\d\d$)/, '+');
  return text;
}

function clamp(value: number, { clamp, minimum = -Infinity, maximum = Infinity }: Schema): number {
  return clamp ? Math.min(Math.max(value, Number(minimum)), Number(maximum)) : value;
}

function isUnsafe(value: unknown): boolean {
  return typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER;
}

type BodyReader = (request: Request, response: ExpressResponse) => Promise<unknown>;

function bodyReader(schema: Schema, maxBytes: number): BodyReader {
  const check = compileCheck(schema);
  // Whatever the Content-Type, since `curl -d` calls everything a form.
  const receive = promisify(express.text({ type: () => true, limit: maxBytes }));
  return async (request, response) => {
    await Promise.race([receive(request, response), rejectWhenOver(request, maxBytes)]).catch(
      (error: unknown) => {
        throw (error as { status?: number }).status === 413
          ? new HttpError(413, 'payload_too_large', `the body must have at most ${maxBytes} bytes`)
          : new HttpError(400, 'bad_request', `invalid body: ${messageOf(error)}`);
      },
    );
    const text = (request.body as string | undefined)?.trim();
    const value = text
      ? parseJson({ in: 'body', name: 'body', value: text })
      : structuredClone(schema.default ?? {});
    check({ in: 'body', name: 'body', value });
    return value;
  };
}

/** Express reads an oversized body to its end before it refuses it, and a body need not have an end. */
function rejectWhenOver(request: Request, maxBytes: number): Promise<never> {
  let bytes = 0;
  return new Promise((_, reject) => {
    request.on('data', function count({ length }: Buffer) {
      if ((bytes += length) <= maxBytes) return;
      request.off('data', count);
      reject(Object.assign(new Error('too large'), { status: 413 }));
    });
  });
}
