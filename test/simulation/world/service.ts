import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { starwakeBin } from '../../support/cli.js';
import { s3Environment } from '../../support/s3.js';
import type { Upgrade } from '../plan.js';
import { limitFiles } from './file-limit.js';

const release = new URL('../fixtures/release.js', import.meta.url).href;
/** Node has one from version 22 on. */
const compileCache = fileURLToPath(new URL('../../../node_modules/.cache/simulation', import.meta.url));

/** One life of `starwake start`. Unlike the tests' `CliProcess`, it needs no running test. */
export class Service {
  output = '';
  hasExited = false;
  private readonly child: ChildProcess;
  private readonly exited: Promise<unknown>;

  constructor(config: string, preload?: string, upgrade?: Upgrade) {
    const imports = [preload, upgrade && release].flatMap((module) => (module ? ['--import', module] : []));
    // A life is too short to repay the optimising compiler, or a heap that starts small.
    const flags = ['--no-opt', '--min-semi-space-size=32', ...imports];
    this.child = spawn(process.execPath, [...flags, starwakeBin, 'start', '--config', config], {
      // Not the checkout, whose .env would overrule the config.
      cwd: dirname(config),
      env: {
        ...s3Environment,
        PATH: process.env.PATH,
        PGPASSWORD: process.env.PGPASSWORD,
        NODE_COMPILE_CACHE: compileCache,
        UPGRADE: JSON.stringify(upgrade),
      },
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

  async kill(signal: NodeJS.Signals = 'SIGKILL'): Promise<void> {
    this.child.kill(signal);
    await this.exited;
  }
}
