import { type FileHandle, open } from 'node:fs/promises';
import { definePlugin, toJsonText } from '@starwake/core';

/** A plugin with no table and no handler. */
export default definePlugin({
  name: 'file-sink',
  version: 1,
  description: 'Appends every indexed event to a file, as a line of JSON.',
  options: {
    type: 'object',
    properties: { file: { description: 'Where to append.', type: 'string', default: 'events.jsonl' } },
  },
  env: { EVENTS_FILE: 'file' },
  setup({ options, hooks, sink, log }) {
    let file: FileHandle | undefined;

    // A path that cannot be written then stops the start-up, with this plugin's name.
    hooks.start.tapPromise('open', async ({ roles }) => {
      if (roles.includes('ingest')) file = await open(options.file, 'a');
    });

    // The `afterCommit` hook could miss a batch in a crash. A sink's cursor moves only once this returns.
    sink({
      name: 'file',
      async write({ events }) {
        const lines = events.map(({ event_id, contract_id, ledger, decoded_topics, decoded_value }) =>
          toJsonText({ event_id, contract_id, ledger, topics: decoded_topics, value: decoded_value }),
        );
        await file?.appendFile(lines.map((line) => `${line}\n`).join(''));
        await file?.sync();
      },
    });

    hooks.caughtUp.tap('report', ({ ledger }) => log.info(`Level with the chain at ledger ${ledger}.`));
    hooks.stop.tapPromise('close', async () => file?.close());
  },
});
