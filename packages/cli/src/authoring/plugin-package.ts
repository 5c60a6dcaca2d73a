import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { StarwakeError } from '@starwake/core';
import { messageOf } from '@starwake/core/internal';

export const PLUGIN_KEYWORD = 'starwake-plugin';

/** A valid address, for where a plugin needs a contract and any will do. */
export const ANY_CONTRACT = 'CAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABSC4';

export interface Manifest {
  readonly name?: string;
  readonly main?: string;
  readonly exports?: unknown;
  readonly keywords?: readonly string[];
  readonly dependencies?: Readonly<Record<string, string>>;
  readonly devDependencies?: Readonly<Record<string, string>>;
  readonly peerDependencies?: Readonly<Record<string, string>>;
}

export function manifestIn(folder: string): Manifest | undefined {
  const file = join(folder, 'package.json');
  try {
    return existsSync(file)
      ? (JSON.parse(new TextDecoder().decode(readFileSync(file))) as Manifest)
      : undefined;
  } catch (cause) {
    throw new StarwakeError('invalid_package', `Cannot read ${file}: ${messageOf(cause)}. Correct its JSON.`);
  }
}

function exported(exports: unknown): string | undefined {
  if (typeof exports !== 'object' || exports === null) return exports as string | undefined;
  const conditions = exports as Record<string, unknown>;
  return exported(conditions['.'] ?? conditions.import ?? conditions.default);
}

/** The source where there is one, since a build may be older. */
export function entryOf(folder: string, manifest: Manifest): string {
  const source = join(folder, 'src/index.ts');
  return existsSync(source)
    ? source
    : join(folder, exported(manifest.exports) ?? manifest.main ?? 'index.js');
}

/** What would keep a published package from being found or loaded. */
export function mistakesIn(manifest: Manifest): string[] {
  return [
    !manifest.keywords?.includes(PLUGIN_KEYWORD) &&
      `Add "${PLUGIN_KEYWORD}" to "keywords", so that it is found.`,
    !manifest.peerDependencies?.['@starwake/core'] &&
      'List @starwake/core in "peerDependencies", so that it shares the core of its host.',
    !(manifest.exports ?? manifest.main) && 'Name its entry point in "exports".',
  ].filter((mistake) => mistake !== false);
}
