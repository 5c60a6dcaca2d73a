import { toJsonText } from '@starwake/core';
import { readStatus } from '@starwake/core/internal';
import type { Command } from 'commander';
import { configFrom, type ConfigOptions, withConfigFlags } from '../config/flags.js';
import { print } from '../terminal/status-line.js';
import { describeStatus } from '../terminal/status-report.js';

async function status({ json, ...options }: ConfigOptions & { json?: boolean }): Promise<void> {
  const state = await readStatus(await configFrom(options));
  print(json ? toJsonText(state) : describeStatus(state, new Date()));
}

export function addStatus(program: Command): void {
  const command = program
    .command('status')
    .summary("show the cursor, lag, gaps and each plugin's state")
    .description("Shows the cursor, the lag, the ranges held, the gaps and each plugin's state.")
    .option('--json', 'print JSON');
  withConfigFlags(command).action(status);
}
