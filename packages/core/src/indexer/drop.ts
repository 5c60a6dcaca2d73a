import { StarwakeError } from '../base/errors.js';
import { dropPlugin } from '../catalog/plugin-tables.js';
import { plugins } from '../db/core-tables.js';
import type { Host } from '../host/host.js';

export async function tablesToDrop({ store, config }: Host, name: string): Promise<string[]> {
  if (config.plugins.some(({ definition }) => definition.name === name)) {
    const message = `The plugin ${name} is still configured, or another requires it. Remove it from the config first, or use "starwake rebuild ${name}".`;
    throw new StarwakeError('plugin_configured', message);
  }
  const records = await store.rows(plugins);
  const record = records.find((candidate) => candidate.name === name);
  if (record) return record.tables.map((table) => table.name);
  const known = records.map((candidate) => candidate.name).join(', ') || 'none';
  throw new StarwakeError('unknown_plugin', `The database has no plugin named "${name}". It has: ${known}.`);
}

export async function drop(host: Host, name: string): Promise<void> {
  const { store } = host;
  await tablesToDrop(host, name);
  const lease = await store.driver.tryLease();
  try {
    if (!lease && (await store.logState()).followed?.plugins.includes(name)) {
      throw new StarwakeError(
        'plugin_configured',
        `The process that is ingesting runs the plugin ${name}. Restart it without that plugin first.`,
      );
    }
    await store.transaction(async (transaction) => {
      await store.driver.lockSchema(transaction);
      await dropPlugin(store, transaction, name);
    });
  } finally {
    await lease?.release();
  }
}
