import { readFile } from 'node:fs/promises';
import { StarwakeError } from '@starwake/core';
import { formats, hideSecrets, messageOf } from '@starwake/core/internal';
import type { ConfigOptions } from '../config/flags.js';
import { configFrom } from '../config/load.js';
import { withIndexer } from '../process/indexer.js';
import { createLogger } from '../process/logger.js';
import { print } from '../terminal/status-line.js';
import { formatCount } from '../terminal/text.js';

const LONGEST_QUOTE = 80;

async function textOf(file: string): Promise<string> {
  const bytes = await readFile(file).catch((error: unknown) => {
    throw new StarwakeError('invalid_address', `Cannot read ${file}: ${messageOf(error)}. Check --file.`);
  });
  return new TextDecoder().decode(bytes);
}

export async function add(
  given: string[],
  { file, ...options }: ConfigOptions & { file?: string },
): Promise<void> {
  const words = [...given, file ? await textOf(file) : '']
    .join(' ')
    .split(/[\s,;"']+/)
    .filter(Boolean);
  const addresses = words.map((word) => word.toUpperCase());
  const wrong = words.find((word) => !formats.address?.test(word.toUpperCase()));
  if (wrong !== undefined || addresses.length === 0) {
    const fault =
      wrong === undefined
        ? 'No address is given'
        : `${JSON.stringify(hideSecrets(wrong).slice(0, LONGEST_QUOTE))} is not ${formats.address?.expected}`;
    throw new StarwakeError(
      'invalid_address',
      `${fault}, so nothing was added. Give addresses and nothing else, as arguments or in a UTF-8 file.`,
    );
  }
  const added = await withIndexer(
    await configFrom(options),
    { log: createLogger(), roles: [], mustExist: true },
    (indexer) => indexer.addAddresses(addresses),
  );
  print(
    `Added ${formatCount(added)} of ${formatCount(addresses.length)}. They are followed from the next ledger that is indexed.`,
  );
}

export async function list(options: ConfigOptions): Promise<void> {
  const added = await withIndexer(
    await configFrom(options),
    { log: createLogger(), roles: [], mustExist: true },
    (indexer) => indexer.addedAddresses(),
  );
  for (const { address, fromLedger } of added) print(`${address} ${fromLedger ?? 'pending'}`);
}
