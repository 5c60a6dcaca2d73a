import { definePlugin } from '@starwake/core';

// The SDK is loaded late, so that other commands and ingesters never load it.
const transports = (): Promise<typeof import('./transports.js')> => import('./transports.js');

export const mcp = definePlugin({
  name: 'mcp',
  version: 1,
  description: 'Lets AI assistants read every public table, over the Model Context Protocol.',
  commands: [
    {
      usage: 'mcp',
      description: 'serve read-only tools to an AI assistant, on stdin and stdout',
      needsDatabase: 'existing',
      run: async ({ database, log, asRequest }) =>
        (await transports()).serveStdio({ database, log, asRequest }),
    },
  ],
  setup({ routes, hooks, database, log }) {
    // Before the port opens, since loading would hold up every other request.
    hooks.start.tapPromise('mcp', async ({ roles }) => void (roles.includes('api') && (await transports())));

    routes.post(
      '/',
      {
        summary: 'Answers one message of the Model Context Protocol',
        description: 'Streamable HTTP, without sessions.',
        // Not a batch, which would be many queries for the price of one.
        body: { type: 'object' },
      },
      async (request) =>
        (await transports()).answerHttp({ database, log, asRequest: (work) => work() }, request),
    );
  },
});
