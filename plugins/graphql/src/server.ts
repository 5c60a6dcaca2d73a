import type { Database, Logger, RequestContext } from '@starwake/core';
import {
  type ExecutionArgs,
  GraphQLError,
  MaxIntrospectionDepthRule,
  NoSchemaIntrospectionCustomRule,
  parse,
  specifiedRules,
  validate,
} from 'graphql';
import { createYoga, type Plugin } from 'graphql-yoga';
import { excessOf, type Limits } from './limits.js';
import { buildSchema } from './schema.js';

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
    maskedErrors: { maskError: (error) => toShown(error, log) },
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
    // That rule takes exponential time over fragments that double each other, and `excessOf` does its job.
    ...specifiedRules.filter((rule) => rule !== MaxIntrospectionDepthRule),
    ...(options.introspection ? [] : [NoSchemaIntrospectionCustomRule]),
  ];
  const refuseExcess = (step: {
    args: ExecutionArgs;
    setResultAndStopExecution(result: { errors: GraphQLError[] }): void;
  }): void => {
    const excess = excessOf(step.args, options);
    if (excess) step.setResultAndStopExecution({ errors: [excess] });
  };
  return {
    onParse: ({ setParseFn }) => setParseFn((source) => parse(source, { maxTokens })),
    onValidate: ({ setValidationFn }) =>
      setValidationFn((schema, document) => validate(schema, document, rules, { maxErrors: 10 })),
    onExecute: refuseExcess,
    onSubscribe: refuseExcess,
  };
}

/** A mistake in the request keeps its message. Any other error is logged, and its text kept from the client. */
function toShown(error: unknown, log: Logger): Error {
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
