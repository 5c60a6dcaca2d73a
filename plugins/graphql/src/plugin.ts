import { definePlugin, HttpError, type RequestContext } from '@starwake/core';
import { graphiqlPage } from './graphiql.js';
import { documentSchema, paramsSchema } from './params.js';
import type { Server } from './server.js';

const graphiqlIsOff = (): HttpError =>
  new HttpError(404, 'not_found', 'GraphiQL is off, since introspection is');

export const graphql = definePlugin({
  name: 'graphql',
  version: 1,
  description: 'Serves every public table over GraphQL.',
  options: {
    type: 'object',
    properties: {
      maxDepth: { type: 'integer', minimum: 1, default: 12, affectsRows: false },
      maxCost: { type: 'integer', minimum: 1000, default: 10_000, affectsRows: false },
      introspection: { type: 'boolean', default: true, affectsRows: false },
    },
  },
  env: { GRAPHQL_MAX_DEPTH: 'maxDepth', GRAPHQL_INTROSPECTION_ENABLED: 'introspection' },
  views: [{ on: 'api', title: 'GraphiQL', route: '/ui' }],
  setup({ options, hooks, routes, database, log }) {
    // A rebuild can change the tables, and with them the schema.
    const servers = new WeakMap<object, Promise<Server>>();
    function server(): Promise<Server> {
      // Loaded here, so that commands and ingesters never load GraphQL.
      const created =
        servers.get(database.publicTables) ??
        import('./server.js').then(({ createServer }) => createServer(database, options, log));
      servers.set(database.publicTables, created);
      return created;
    }
    const answer = async (params: object, request: RequestContext): Promise<Response> =>
      (await server()).respond(params, request);
    // Before the port opens, since loading would hold up every other request.
    hooks.start.tapPromise('graphql', async ({ roles }) => {
      if (roles.includes('api')) await Promise.all([server(), import('./socket.js')]);
    });

    routes.post(
      '/',
      {
        summary: 'Runs a GraphQL query or subscription',
        description: 'A subscription needs `Accept: text/event-stream`.',
        body: paramsSchema,
      },
      (request) => {
        const { query, variables, operationName } = request.body;
        return answer({ query, variables, operationName }, request);
      },
    );

    routes.get(
      '/',
      {
        summary: 'Runs a GraphQL query or subscription; in a browser, GraphiQL',
        description: 'Also takes a WebSocket, with the protocol `graphql-transport-ws`.',
        query: {
          query: documentSchema,
          variables: { type: 'object' },
          operationName: { type: 'string' },
          extensions: { type: 'object', description: 'Many clients send it. None is used.' },
        },
        socket: {
          protocol: 'graphql-transport-ws',
          authenticatesLater: true,
          serve: async (socket) => (await import('./socket.js')).serveSocket(socket, server, log),
        },
      },
      (request) => {
        request.setHeader('Vary', 'Accept, Origin');
        const wantsPage = String(request.headers.accept).includes('text/html');
        if (wantsPage && options.introspection) return graphiqlPage();
        if (request.query.query) return answer(request.query, request);
        if (wantsPage) throw graphiqlIsOff();
        throw new HttpError(400, 'bad_request', 'invalid query: is required');
      },
    );

    // A browser cannot send a key with a page's address, and the page holds no data.
    routes.get('/ui', { summary: 'GraphiQL', access: 'open', hidden: true }, () => {
      if (!options.introspection) throw graphiqlIsOff();
      return graphiqlPage('./');
    });

    // GraphQL clients read `errors`, and REST clients the rest.
    routes.formatErrors(({ code, message }) => ({
      code,
      error: message,
      errors: [{ message, extensions: { code } }],
    }));
  },
});
