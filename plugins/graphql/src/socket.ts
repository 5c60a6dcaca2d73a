// The protocol `graphql-transport-ws`. Each operation goes through the host as a request of its own.

import { once } from 'node:events';
import type { Logger, Socket } from '@starwake/core';
import { type ExecutionArgs, type ExecutionResult, GraphQLError, GraphQLSchema, parse } from 'graphql';
import { GRAPHQL_TRANSPORT_WS_PROTOCOL, makeServer } from 'graphql-ws';
import { paramsSchema } from './params.js';
import { type Server, toClientError } from './server.js';

type Outcome = Awaited<ReturnType<Server['run']>>;

/** The library wants arguments to execute, but by then the operation has run. They only carry its outcome. */
const carrier = { schema: new GraphQLSchema({}), document: parse('{ __typename }') };

export async function serveSocket(socket: Socket, server: () => Promise<Server>, log: Logger): Promise<void> {
  const explain = (error: unknown): GraphQLError =>
    socket.signal.aborted ? new GraphQLError('the socket has closed') : toClientError(error, log);

  const protocol = makeServer({
    onConnect: ({ connectionParams }) => socket.authenticate(keyHeaders(connectionParams)),
    async onSubscribe(_context, _id, body): Promise<ExecutionArgs | readonly GraphQLError[]> {
      const outcome = await socket
        .request({ schema: paramsSchema, body }, async (request) =>
          (await server()).run(request.body, request),
        )
        .catch((error: unknown): ExecutionResult => ({ errors: [explain(error)] }));
      const isRefused = !(Symbol.asyncIterator in outcome) && outcome.data === undefined;
      return isRefused ? (outcome.errors ?? []) : { ...carrier, rootValue: outcome };
    },
    execute: ({ rootValue }) => rootValue as Outcome,
    onError: (_context, _id, _payload, errors) => errors.map((error) => explain(error).toJSON()),
  });

  if (socket.signal.aborted) return;
  const onClosed = protocol.opened(
    {
      protocol: GRAPHQL_TRANSPORT_WS_PROTOCOL,
      send: (text) => socket.send(text),
      close: (code = 1000, reason = '') => socket.close(code, reason),
      onMessage: (listener) => socket.onMessage(listener),
    },
    undefined,
  );
  await once(socket.signal, 'abort');
  await onClosed();
}

/** Clients put a key among the parameters themselves, or under `headers`. */
function keyHeaders(params: Readonly<Record<string, unknown>> = {}): Record<string, string> {
  const given = Object.entries({ ...params, ...(typeof params.headers === 'object' && params.headers) });
  return Object.fromEntries(
    given.filter(
      (entry): entry is [string, string] =>
        /^(authorization|x-api-key)$/i.test(entry[0]) && typeof entry[1] === 'string',
    ),
  );
}
