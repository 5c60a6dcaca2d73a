import { paging, type Route, type Schema } from '@starwake/core';
import type { Request, Response } from 'express';
import { isDecodable } from '../http/url.js';
import { bodyReader } from './body.js';
import { InvalidInput, invalidQuery } from './invalid-input.js';
import { parameterReader } from './parameter.js';

export type RouteInput = Pick<Parameters<Route['handler']>[0], 'params' | 'query' | 'body'>;

type Values = Record<string, unknown>;

/** Compiles a route's schemas into a function that gives a request's checked input, or throws a 400. */
export function inputReader(
  { path, options }: Route,
  maxBodyBytes: number,
): (request: Request, response: Response, url: URL) => Promise<RouteInput> {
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
      params[name] = read([[name, [request.params[name]].flat().join('/')]]);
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
