import { toJsonText } from '@starwake/core';
import { readStatus } from '@starwake/core/internal';
import type { ConfigOptions } from '../config/flags.js';
import { configFrom } from '../config/load.js';
import { print } from '../terminal/status-line.js';
import { describeStatus } from '../terminal/status-report.js';

export async function status({ json, ...options }: ConfigOptions & { json?: boolean }): Promise<void> {
  const state = await readStatus(await configFrom(options));
  print(json ? toJsonText(state) : describeStatus(state, new Date()));
}
