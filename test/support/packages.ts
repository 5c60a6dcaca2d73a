import { execFile } from 'node:child_process';
import { readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { wasmWithSpec } from '@starwake/testing';
import { recordedPath } from '@starwake/testing/vitest';

const modules = fileURLToPath(new URL('../../node_modules', import.meta.url));

export const tsc = join(modules, 'typescript/bin/tsc');

/** Stands in for `npm install`, which needs a registry. */
export function linkModules(folder: string): void {
  symlinkSync(modules, join(folder, 'node_modules'), 'junction');
}

/** Writes the recorded interface whose hash starts so, in an otherwise empty Wasm module. */
export function recordedWasm(prefix: string, folder: string): string {
  const name = readdirSync(recordedPath('interfaces')).find((each) => each.startsWith(prefix))!;
  const file = join(folder, `${prefix}.wasm`);
  writeFileSync(file, wasmWithSpec(readFileSync(recordedPath('interfaces', name))));
  return file;
}

/** Runs a program that must succeed, and gives its stdout. */
export function run(cwd: string, program: string, ...args: string[]): Promise<string> {
  const env = { PATH: [join(modules, '.bin'), process.env.PATH].join(delimiter) };
  return new Promise((resolve, reject) =>
    execFile(program, args, { cwd, env, maxBuffer: 2 ** 26 }, (error, stdout, stderr) =>
      error ? reject(new Error(`${args.join(' ')} failed:\n${stdout}${stderr}`)) : resolve(stdout),
    ),
  );
}
