import { type Database, events, isFollowable, type Logger, type RequestContext } from '@starwake/core';
import {
  type ExecutionArgs,
  GraphQLError,
  GraphQLObjectType,
  GraphQLSchema,
  MaxIntrospectionDepthRule,
  NoSchemaIntrospectionCustomRule,
  parse,
  specifiedRules,
  validate,
} from 'graphql';
import { createYoga, type Plugin } from 'graphql-yoga';
import type { Field } from './connection.js';
import { checkLimits, type Limits } from './limits.js';
import { lumenqraphFields } from './lumenqraph.js';
import { camelCase, pascalCase, TableView, UniqueNames } from './table-view.js';

/** Answers one GraphQL request: as JSON, or as server-sent events for a subscription. */
export type Server = (params: object, request: RequestContext) => Promise<Response>;

interface Options extends Limits {
  readonly introspection: boolean;
}

/** Validation takes time that grows with the square of a document's length. */
const maxTokens = 1000;

export function createServer(database: Database, options: Options, log: Logger): Server {
  const yoga = createYoga<{ signal: AbortSignal }>({
    schema: buildSchema(database),
    // The host knows only Node's own classes.
    fetchAPI: { Request, Response, Headers, ReadableStream, TextEncoder },
    plugins: [guard(options)],
    maskedErrors: { maskError: (error) => toClientError(error, log) },
    // Its cache is bounded by count, not by size.
    parserAndValidationCache: false,
    cors: false,
    graphiql: false,
    landingPage: false,
    logging: false,
  });
  return async (params, { headers, signal }) =>
    yoga.fetch(
      'http://localhost/graphql',
      {
        method: 'POST',
        headers: { 'Content-Type': 'application/json', Accept: String(headers.accept ?? '*/*') },
        body: JSON.stringify(params),
      },
      { signal },
    );
}

function guard(options: Options): Plugin {
  const rules = [
    // That rule takes exponential time over fragments that double each other, and `checkLimits` does its job.
    ...specifiedRules.filter((rule) => rule !== MaxIntrospectionDepthRule),
    ...(options.introspection ? [] : [NoSchemaIntrospectionCustomRule]),
  ];
  const enforceLimits = (step: {
    args: ExecutionArgs;
    setResultAndStopExecution(result: { errors: GraphQLError[] }): void;
  }): void => {
    const refusal = checkLimits(step.args, options);
    if (refusal) step.setResultAndStopExecution({ errors: [refusal] });
  };
  return {
    onParse: ({ setParseFn }) => setParseFn((source) => parse(source, { maxTokens })),
    onValidate: ({ setValidationFn }) =>
      setValidationFn((schema, document) => validate(schema, document, rules, { maxErrors: 10 })),
    onExecute: enforceLimits,
    onSubscribe: enforceLimits,
  };
}

/** A mistake in the request keeps its message. Any other error is logged, and its text kept from the client. */
function toClientError(error: unknown, log: Logger): Error {
  let cause = error;
  while (cause instanceof GraphQLError && cause.originalError) cause = cause.originalError;
  if (cause instanceof GraphQLError) return error as GraphQLError;

  const { nodes, path } = error instanceof GraphQLError ? error : ({} as Partial<GraphQLError>);
  const { name, code, message } = cause as Error & { code?: string };
  if (name === 'HttpError' || code === 'bad_query') {
    return new GraphQLError(message, { nodes, path, extensions: { code } });
  }
  log.error({ err: cause }, `A GraphQL request failed: ${message}`);
  return new GraphQLError('internal error', { nodes, path, extensions: { code: 'internal_error' } });
}

/** A query field for each public table, and a subscription for each that can be followed. */
function buildSchema(database: Database): GraphQLSchema {
  const log = new TableView(database, events, 'Event', 'Event');
  const queries = lumenqraphFields(database, log);
  const subscriptions: Record<string, Field> = { events: log.subscriptionField() };

  const fieldNames = new UniqueNames(Object.keys(queries));
  const typeNames = new UniqueNames(['Event', 'Transfer']);
  for (const { table } of database.publicTables) {
    if (table.name === events.name) continue;
    const name = fieldNames.claim(camelCase(table.name), 'Rows');
    const view = new TableView(database, table, typeNames.claim(pascalCase(table.name)));
    queries[name] = view.queryField();
    if (isFollowable(table)) subscriptions[name] = view.subscriptionField();
  }
  return new GraphQLSchema({
    query: new GraphQLObjectType({ name: 'Query', fields: queries }),
    subscription: new GraphQLObjectType({ name: 'Subscription', fields: subscriptions }),
  });
}
