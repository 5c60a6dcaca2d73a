import { toJsonText } from '@starwake/core';
import { plan as planFor } from '@starwake/core/internal';
import type { ConfigOptions } from '../config/flags.js';
import { configFrom } from '../config/load.js';
import { createLogger } from '../process/logger.js';
import { print } from '../terminal/status-line.js';
import { alignColumns, printable } from '../terminal/text.js';

export async function plan({ json, ...options }: ConfigOptions & { json?: boolean }): Promise<void> {
  const steps = await planFor(await configFrom(options), createLogger());
  const lines = alignColumns(steps.map(({ subject, action, detail }) => [subject, action, detail]));
  print(
    json
      ? toJsonText(steps)
      : printable(lines.join('\n')) || 'Nothing to migrate, rebuild or fetch but new ledgers.',
  );
}
