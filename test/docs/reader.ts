import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Status } from '@starwake/core';
import { cast, generateChain, type SimulatedRpc, startSimulatedRpc } from '@starwake/testing';
import { createJiti } from 'jiti';
import { expect, onTestFinished } from 'vitest';
import { outputOf } from '../support/cli.js';
import { commandOutput, type RunningCommand, startCommand } from '../support/in-process.js';
import { linkModules, run } from '../support/packages.js';
import { type Block, blocksOf } from './markdown.js';

const require = createRequire(import.meta.url);

const SIMULATED_LEDGERS = 60;
const SMALL_DEMO = '--rpc http://127.0.0.1:8000 --contract all --plugin sep41 --database demo.db';
const TESTNET_XLM = 'CDLZFC3SYJYDZT7K67VZ75HPJVIEUVNIXF47ZG2FB2RMQQVU2HHGCYSC';

/** A printed answer holds made-up values, so only its fields and their types are compared. */
function formOf(example: unknown): unknown {
  if (example === null) return null;
  if (Array.isArray(example)) return expect.arrayContaining(example.map(formOf));
  if (typeof example !== 'object') return expect.any(example!.constructor);
  return expect.objectContaining(
    Object.fromEntries(Object.entries(example).map(([name, value]) => [name, formOf(value)])),
  );
}

/**
 * Does what a page tells its reader to: saves each block that names a file, and runs each line of shell.
 * Starwake runs in the test's process, on a free port, and a simulated RPC stands in for any network.
 */
export class Reader {
  /** The TypeScript that the pages have given. */
  readonly saved = new Set<string>();
  /** What npm has printed, if it is thorough. */
  readonly npmOutputs: string[] = [];
  private variables: Record<string, string> = {};
  private rpc?: SimulatedRpc;
  /** The `start` that the reader has left running. Any other step pauses it, and `curl` starts it again. */
  private service?: { args: string[]; running?: RunningCommand; url?: string };
  private lastAnswer?: string;

  /**
   * Unless it is thorough, a small simulated chain stands in for the demo, `npm test` runs the saved tests in
   * this process, and `npm pack` does nothing.
   */
  constructor(
    public cwd: string,
    private readonly isThorough = false,
  ) {
    linkModules(cwd);
    writeFileSync(join(cwd, 'package.json'), '{ "type": "module" }');
    onTestFinished(() => this.pause().finally(() => this.rpc?.close()));
  }

  async follow(page: string): Promise<void> {
    this.variables = {};
    for (const block of blocksOf(page)) {
      await this.take(block).catch((error: Error) => {
        error.message = `${page}, at:\n${block.text}\n${error.message}`;
        throw error;
      });
    }
  }

  private async take({ language, text, file }: Block): Promise<void> {
    const answer = this.lastAnswer;
    this.lastAnswer = undefined;
    if (file) return this.save(join(this.cwd, file), text);
    if (language === 'ts') throw new Error('Name the file on the first line, so that this code is run.');
    if (language === 'json' && answer) expect(JSON.parse(answer)).toEqual(formOf(JSON.parse(text)));
    if (language !== 'sh') return;
    // A block that clones the repository runs this suite.
    if (text.startsWith('git clone ')) return;
    for (const line of text.split('\n')) await this.type(line.replace(/(^|\s)#.*/, '').trim());
  }

  private async save(file: string, text: string): Promise<void> {
    await this.pause();
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, await this.localized(text));
    if (file.endsWith('.ts')) this.saved.add(file);
    // A real reader's next command is a new process, which has loaded nothing yet.
    for (const loaded of Object.keys(require.cache))
      if (loaded.startsWith(this.cwd)) delete require.cache[loaded];
  }

  private async type(given: string): Promise<unknown> {
    const line = await this.localized(given.replace(/\$(\w+)/g, (_, name) => this.variables[name]!));
    const [first = '', second = '', ...rest] = line.split(/ +/);
    const [, variable, value] = /^(\w+)=(\S+)$/.exec(line) ?? [];
    if (variable) return (this.variables[variable] = value!);
    if (!line || /^npm (init|install)/.test(line)) return;
    if (first === 'mkdir') return mkdirSync(join(this.cwd, second));
    if (first === 'cd') return (this.cwd = join(this.cwd, second));
    if (first === 'curl') return this.curl(line);
    if (line.startsWith('npx starwake ')) return this.starwake(rest);
    if (line.startsWith('npx jiti ')) return this.runTests(rest.map((file) => join(this.cwd, file)));
    if (line.startsWith('npm start')) {
      const standIn = this.isThorough || rest.includes('--rpc') ? [] : [SMALL_DEMO];
      return this.type(['npx starwake start', ...rest.slice(1), ...standIn].join(' '));
    }
    if (line.startsWith('npm run ')) {
      const { scripts } = JSON.parse(readFileSync(join(this.cwd, 'package.json'), 'utf8'));
      return this.type(`npx ${scripts[rest[0]!]}`);
    }
    if (line !== 'npm test' && line !== 'npm pack') throw new Error(`This test cannot run: ${line}`);
    await this.pause();
    if (this.isThorough) return this.npmOutputs.push(await run(this.cwd, 'npm', second, '--json'));
    if (second === 'test') await this.runTests([...this.saved].filter((file) => file.endsWith('.test.ts')));
  }

  private async localized(text: string): Promise<string> {
    const network = /http:\/\/127\.0\.0\.1:8000|--network testnet/g;
    if (text.match(network))
      this.rpc ??= await startSimulatedRpc(generateChain({ ledgers: SIMULATED_LEDGERS }));
    return text
      .replace(network, (found) => (found.startsWith('--') ? `--rpc ${this.rpc!.url}` : this.rpc!.url))
      .replace(TESTNET_XLM, cast.xlm.id);
  }

  private async starwake([command, ...flags]: string[]): Promise<unknown> {
    const args = ['start', ...flags, '--port', '0'];
    if (command === 'start' && String(args) === String(this.service?.args)) return this.resume();
    await this.pause();
    if (command === 'simulate') return;
    // `dev` would hook this process's imports for good. Restarting stands in for its reloads.
    if (command !== 'start' && command !== 'dev')
      return commandOutput([command!, ...flags], { cwd: this.cwd });
    this.service = { args };
    return this.resume();
  }

  /** Gives the API's address, once every plugin has caught up. */
  private async resume(): Promise<string> {
    const service = this.service!;
    if (service.running) return service.url!;
    // The simulated RPC closes no new ledger, so a database that began at its tip would stay empty.
    const env = this.rpc ? { START_LEDGER: 'oldest' } : undefined;
    const running = (service.running = startCommand(service.args, { cwd: this.cwd, env }));
    const url = (service.url = (await running.printed(/^API: (\S+)\n/m))[1]!);
    const plugins = async () => {
      const health = (await (await fetch(`${url}/health`)).json()) as Pick<Status, 'plugins'>;
      const isReady = (await fetch(`${url}/readyz`)).ok;
      return isReady ? health.plugins.filter(({ state }) => !/^(live|unconfigured)$/.test(state)) : health;
    };
    await expect.poll(plugins).toEqual([]);
    return url;
  }

  private async pause(): Promise<void> {
    const { running, args } = this.service ?? {};
    if (!running) return;
    this.service!.running = undefined;
    outputOf(args!, await running.stop());
  }

  private async curl(line: string): Promise<void> {
    const command = `${line.replace('http://127.0.0.1:8080', await this.resume())} --silent --fail-with-body`;
    // A stream never ends, so it is cut off. Its first message gives its position.
    if (line.includes(' -N '))
      return expect(await run(this.cwd, 'sh', '-c', `${command} --max-time 2 || true`)).toMatch(/^id: /m);
    const answer = async () => (this.lastAnswer = await run(this.cwd, 'sh', '-c', command));
    // A poll's rows come a moment after its plugin has caught up.
    await expect.poll(answer).not.toContain('"data":[]');
  }

  private async runTests(files: string[]): Promise<void> {
    await this.pause();
    type Body = (context: { after(work: () => unknown): void }) => Promise<void>;
    for (const file of files) {
      const bodies: Body[] = [];
      const test = (_: string, body: Body) => bodies.push(body);
      // Node's own runner would report to no one here, so the tests are only collected.
      const source = readFileSync(file, 'utf8').replace("'node:test'", "'collector'");
      const jiti = createJiti(file, { fsCache: false, virtualModules: { collector: { test } } });
      await jiti.evalModule(source, { filename: file, async: true });
      expect(bodies).not.toEqual([]);
      for (const body of bodies)
        await body({ after: (work) => onTestFinished(async () => void (await work())) });
    }
  }
}
