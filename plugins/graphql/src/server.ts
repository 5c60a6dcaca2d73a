import type { Database, Logger, RequestContext } from '@starwake/core';
import {
  type DocumentNode,
  type ExecutionArgs,
  type ExecutionResult,
  getOperationAST,
  GraphQLError,
  type GraphQLSchema,
  MaxIntrospectionDepthRule,
  NoSchemaIntrospectionCustomRule,
  OperationTypeNode,
  parse,
  specifiedRules,
  validate,
} from 'graphql';
import { createYoga, type Plugin } from 'graphql-yoga';
import type { Context } from './fields.js';
import { checkLimits, type Limits } from './limits.js';
import { buildSchema } from './schema.js';

export interface Params {
  readonly query: string;
  readonly variables?: Readonly<Record<string, unknown>> | null;
  readonly operationName?: string | null;
}

export interface Server {
  /** Answers an HTTP request: as JSON, or as server-sent events for a subscription. */
  respond(params: Partial<Params>, request: RequestContext): Promise<Response>;
  /** Runs an operation for another transport. A subscription gives its results one by one. */
  run(params: Params, request: RequestContext): Promise<ExecutionResult | AsyncIterable<ExecutionResult>>;
}

interface Options extends Limits {
  readonly introspection: boolean;
}

/** Validation takes time that grows with the square of a document's length. */
const maxTokens = 1000;

export function createServer(database: Database, options: Options, log: Logger): Server {
  const yoga = createYoga<Context>({
    schema: buildSchema(database),
    // The host knows only Node's own classes.
    fetchAPI: { Request, Response, Headers, ReadableStream, TextEncoder },
    plugins: [guard(options), inSnapshot(database)],
    maskedErrors: { maskError: (error) => toClientError(error, log) },
    // Its cache is bounded by count, not by size.
    parserAndValidationCache: false,
    cors: false,
    graphiql: false,
    landingPage: false,
    logging: false,
  });
  const contextOf = ({ signal }: RequestContext): Context => ({ signal, reads: database, made: new Map() });
  return {
    respond: async (params, request) =>
      yoga.fetch(
        'http://localhost/graphql',
        {
          method: 'POST',
          headers: { 'Content-Type': 'application/json', Accept: String(request.headers.accept ?? '*/*') },
          body: JSON.stringify(params),
        },
        contextOf(request),
      ),
    async run({ query, variables: variableValues, operationName }, request) {
      const contextValue = contextOf(request);
      const steps = yoga.getEnveloped(contextValue);
      const schema = steps.schema as GraphQLSchema;
      const document = steps.parse(query) as DocumentNode;
      const errors = steps.validate(schema, document) as GraphQLError[];
      if (errors.length > 0) return { errors };
      const isSubscription =
        getOperationAST(document, operationName)?.operation === OperationTypeNode.SUBSCRIPTION;
      const args = { schema, document, variableValues, operationName, contextValue };
      return (await (isSubscription ? steps.subscribe(args) : steps.execute(args))) as ExecutionResult;
    },
  };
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

/** Has all the fields of a query read one commit. */
function inSnapshot(database: Database): Plugin {
  return {
    onExecute: ({ executeFn, setExecuteFn }) =>
      setExecuteFn(async (args) => {
        const result = await database.snapshot(async (reads) => {
          const contextValue: Context = { ...(args.contextValue as Context), reads, made: new Map() };
          return (await executeFn({ ...args, contextValue })) as ExecutionResult;
        });
        // Any field can lead to the `events` table, which then lacks these ledgers.
        const archivedThrough = await database.archivedThrough();
        return archivedThrough === null ? result : { ...result, extensions: { archivedThrough } };
      }),
  };
}

/** A mistake in the request keeps its message. Any other error is logged, and its text kept from the client. */
export function toClientError(error: unknown, log: Logger): GraphQLError {
  let cause = error;
  while (cause instanceof GraphQLError && cause.originalError) cause = cause.originalError;
  if (cause instanceof GraphQLError) return error as GraphQLError;

  const { nodes, path } = error instanceof GraphQLError ? error : ({} as Partial<GraphQLError>);
  const { name, code, message, status } = cause as Error & { code?: string; status?: number };
  if (name === 'HttpError' || code === 'bad_query') {
    const isMistake = status === 400 || code === 'bad_query';
    return new GraphQLError(message, {
      nodes,
      path,
      extensions: { code, ...(isMistake && { http: { status: 400 } }) },
    });
  }
  log.error({ err: cause }, `A GraphQL request failed: ${message}`);
  return new GraphQLError('internal error', { nodes, path, extensions: { code: 'internal_error' } });
}
