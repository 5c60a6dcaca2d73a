import { setTimeout as sleep } from 'node:timers/promises';
import { testFolder } from '@starwake/testing/vitest';
import { vi } from 'vitest';
import { runProgram } from '../../packages/cli/dist/program.js';
import { type CliOptions, type CliResult, outputOf } from './cli.js';

type Args = readonly (string | number)[];

export interface RunningCommand {
  readonly ended: Promise<CliResult>;
  /** Waits until stdout matches, and fails with the command's own words if it ends first. */
  printed(pattern: RegExp): Promise<RegExpExecArray>;
  /** Does what SIGTERM would. */
  stop(): Promise<CliResult>;
}

/**
 * Starts a command in the test's own process, which saves two seconds. It borrows the process's folder,
 * environment and output until it ends, so run one at a time.
 */
export function startCommand(args: Args, { cwd = testFolder(), env }: CliOptions = {}): RunningCommand {
  const before = { cwd: process.cwd(), env: process.env };
  const earlier = [...process.listeners('SIGINT'), ...process.listeners('SIGTERM')];
  const listeners = (name: NodeJS.Signals) => process.listeners(name).filter((it) => !earlier.includes(it));
  const output = { stdout: '', stderr: '' };
  const spies = (['stdout', 'stderr'] as const).map((name) =>
    vi.spyOn(process[name], 'write').mockImplementation((text) => ((output[name] += text), true)),
  );
  process.chdir(cwd);
  // The JSON log goes straight to the file descriptor, where it cannot be captured.
  process.env = { PATH: before.env.PATH, LOG_FORMAT: 'text', ...env };
  let hasEnded = false;
  const ended = runProgram(args.map(String))
    .then((code) => ({ code, ...output }))
    .finally(() => {
      hasEnded = true;
      process.env = before.env;
      process.chdir(before.cwd);
      for (const spy of spies) spy.mockRestore();
      for (const name of ['SIGINT', 'SIGTERM'] as const)
        for (const listener of listeners(name)) process.off(name, listener);
    });
  return {
    ended,
    async printed(pattern) {
      while (!hasEnded && !pattern.test(output.stdout)) await sleep(20);
      const match = pattern.exec(output.stdout);
      if (!match) throw new Error(`starwake ended first:\n${output.stdout}${output.stderr}`);
      return match;
    },
    stop() {
      for (const listener of listeners('SIGTERM')) listener('SIGTERM');
      return ended;
    },
  };
}

/** Runs such a command to its end, whatever its exit code. */
export function runCommand(args: Args, options?: CliOptions): Promise<CliResult> {
  return startCommand(args, options).ended;
}

/** The same for a command that must succeed. It gives the stdout. */
export async function commandOutput(args: Args, options?: CliOptions): Promise<string> {
  return outputOf(args, await runCommand(args, options));
}
