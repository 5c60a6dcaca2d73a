import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { testFolder } from '@starwake/testing/vitest';
import { onTestFinished } from 'vitest';

export const starwakeBin = fileURLToPath(new URL('../../packages/cli/bin/starwake.js', import.meta.url));

export interface CliOptions {
  /** Default: an empty folder. */
  cwd?: string;
  /** All that the process sees beside PATH, so that the variables of whoever runs the tests change nothing. */
  env?: Record<string, string>;
}

export interface CliResult {
  /** Null if a signal ended it. */
  code: number | null;
  stdout: string;
  stderr: string;
}

/** The real `starwake`, as a process that ends with the running test at the latest. */
export class CliProcess {
  stdout = '';
  stderr = '';
  readonly exited: Promise<CliResult>;
  private readonly child: ChildProcess;
  private hasExited = false;

  constructor(args: readonly (string | number)[], { cwd = testFolder(), env }: CliOptions = {}) {
    this.child = spawn(process.execPath, [starwakeBin, ...args.map(String)], {
      cwd,
      env: { PATH: process.env.PATH, ...env },
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    this.child.stdout!.setEncoding('utf8').on('data', (text: string) => (this.stdout += text));
    this.child.stderr!.setEncoding('utf8').on('data', (text: string) => (this.stderr += text));
    this.exited = once(this.child, 'close').then(([code]) => {
      this.hasExited = true;
      return { code, stdout: this.stdout, stderr: this.stderr };
    });
    onTestFinished(async () => void (await this.stop('SIGKILL')));
  }

  /** The JSON lines of its log so far. */
  get logs(): Record<string, unknown>[] {
    return (this.stderr.match(/^\{.*\}$/gm) ?? []).map((line) => JSON.parse(line));
  }

  /** Waits for a condition, and fails with the process's own words if it ends first. */
  async until<Value>(check: () => Value | Promise<Value>): Promise<NonNullable<Value>> {
    for (;;) {
      const wasOver = this.hasExited;
      const value = await check();
      if (value) return value;
      if (wasOver) throw new Error(`starwake ended first:\n${this.stdout}${this.stderr}`);
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
  }

  /** Waits until stdout or stderr matches. */
  printed(pattern: RegExp): Promise<RegExpExecArray> {
    return this.until(() => pattern.exec(this.stdout) ?? pattern.exec(this.stderr));
  }

  /** The API's address, once it listens. Start the process with `--port 0`. */
  async url(): Promise<string> {
    return (await this.printed(/^API: (\S+)\n/m))[1]!;
  }

  /** The JSON that the API answers with. */
  async get<Body = Record<string, unknown>>(path: string): Promise<Body> {
    return (await fetch((await this.url()) + path)).json() as Promise<Body>;
  }

  stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<CliResult> {
    this.child.kill(signal);
    return this.exited;
  }
}

export function startCli(args: readonly (string | number)[], options?: CliOptions): CliProcess {
  return new CliProcess(args, options);
}

/** Runs a command to its end, whatever its exit code. */
export function runCli(args: readonly (string | number)[], options?: CliOptions): Promise<CliResult> {
  return startCli(args, options).exited;
}

/** Runs a command that must succeed, and gives its stdout. */
export async function cliOutput(args: readonly (string | number)[], options?: CliOptions): Promise<string> {
  return outputOf(args, await runCli(args, options));
}

export function outputOf(args: readonly (string | number)[], { code, stdout, stderr }: CliResult): string {
  if (code !== 0) throw new Error(`starwake ${args.join(' ')} exited with ${code}:\n${stdout}${stderr}`);
  return stdout;
}
