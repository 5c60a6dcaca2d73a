import { fork } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import type { Jobs } from './job.js';

const pathOf = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

type Input<Name extends keyof Jobs> = Parameters<Jobs[Name]>[0];
type Output<Name extends keyof Jobs> = Awaited<ReturnType<Jobs[Name]>>;

/** Runs each job in a new process, so that none inherits another's heap, caches or compiled code. */
export class Processes {
  private readonly stops: (() => Promise<unknown>)[] = [];

  constructor(
    /** A folder for a CPU profile of each process. */
    private readonly profiles?: string,
  ) {}

  /** Leaves the process running, for a job that starts a server. */
  async start<Name extends keyof Jobs>(name: Name, input: Input<Name>): Promise<Output<Name>> {
    const profile = ['--cpu-prof', '--cpu-prof-interval=2000', `--cpu-prof-dir=${this.profiles}/${name}`];
    const child = fork(pathOf('../node_modules/.bin/jiti'), [pathOf('job.ts'), name, JSON.stringify(input)], {
      execArgv: this.profiles ? profile : [],
      stdio: ['ignore', 2, 2, 'ipc'],
    });
    const exited = once(child, 'exit');
    this.stops.push(() => {
      if (child.connected) child.disconnect();
      return exited;
    });
    const [message] = await Promise.race([once(child, 'message'), exited.then(() => [])]);
    if (!message) throw new Error(`The job ${name} ended with no result.`);
    return (message as { result: Output<Name> }).result;
  }

  async run<Name extends keyof Jobs>(name: Name, input: Input<Name>): Promise<Output<Name>> {
    return this.start(name, input).finally(this.stopLast);
  }

  async stop(): Promise<void> {
    while (this.stops.length > 0) await this.stopLast();
  }

  private readonly stopLast = async (): Promise<unknown> => this.stops.pop()?.();
}
