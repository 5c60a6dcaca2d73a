import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { starwakeBin } from '../../support/cli.js';
import { limitFiles } from './file-limit.js';

/** One life of `starwake start`. Unlike the tests' `CliProcess`, it needs no running test. */
export class Service {
  output = '';
  hasExited = false;
  private readonly child: ChildProcess;
  private readonly exited: Promise<unknown>;

  constructor(config: string, preload?: string) {
    // A life is too short to repay the optimising compiler, or a heap that starts small.
    const flags = ['--no-opt', '--min-semi-space-size=32', ...(preload ? ['--import', preload] : [])];
    this.child = spawn(process.execPath, [...flags, starwakeBin, 'start', '--config', config], {
      env: { PATH: process.env.PATH, PGPASSWORD: process.env.PGPASSWORD },
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    for (const stream of [this.child.stdout!, this.child.stderr!])
      stream.setEncoding('utf8').on('data', (text: string) => (this.output += text));
    this.exited = once(this.child, 'close').then(() => (this.hasExited = true));
  }

  /** Undefined until the API listens. */
  get url(): string | undefined {
    return /^API: (\S+)\n/m.exec(this.output)?.[1];
  }

  limitFiles(bytes: number | 'unlimited'): Promise<void> {
    return limitFiles(this.child.pid!, bytes);
  }

  async kill(): Promise<void> {
    this.child.kill('SIGKILL');
    await this.exited;
  }
}
