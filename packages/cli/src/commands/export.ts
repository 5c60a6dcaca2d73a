import type { ConfigOptions } from '../config/flags.js';
import { configFrom } from '../config/load.js';
import { withIndexer } from '../process/indexer.js';
import { createLogger } from '../process/logger.js';
import { print } from '../terminal/status-line.js';
import { countOf } from '../terminal/text.js';

export async function exportTable(
  table: string,
  { out = `${table}.parquet`, ...options }: ConfigOptions & { out?: string },
): Promise<void> {
  const { rows, asText } = await withIndexer(
    await configFrom(options),
    { log: createLogger(), roles: [], mustExist: true },
    (indexer) => indexer.exportTable(table, out),
  );
  print(`Wrote ${countOf(rows, 'row')} to ${out}.`);
  for (const column of asText)
    print(`The column ${column} is text, since it has an amount that a 38-digit decimal cannot hold.`);
}
