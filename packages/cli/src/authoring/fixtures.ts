import { existsSync, readdirSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { StarwakeError } from '@starwake/core';
import { messageOf, Modules } from '@starwake/core/internal';
import { loadFixture, type ScriptedEvent, SimulatedChain } from '@starwake/testing';

const FIXTURE_NAME = /\.(json|events\.m?[jt]s)$/;

/** The files in a folder's `fixtures`: recordings, and scripts of events. */
export function fixturesIn(folder: string): string[] {
  const fixtures = join(folder, 'fixtures');
  const names = existsSync(fixtures) ? readdirSync(fixtures).filter((name) => FIXTURE_NAME.test(name)) : [];
  return names.sort().map((name) => relative('', join(fixtures, name)));
}

/** A script's events get a ledger each, so that batches can end between any two. */
export async function chainFrom(file: string): Promise<SimulatedChain> {
  if (!/\.m?[jt]s$/.test(file)) return loadFixture(file);
  try {
    const chain = new SimulatedChain();
    for (const event of (await new Modules(process.cwd()).load(resolve(file))) as ScriptedEvent[])
      chain.emit(event);
    return chain;
  } catch (cause) {
    const message = `Cannot load the fixture ${file}: ${messageOf(cause)}. Its default export must be a list of { contract, topics, data }.`;
    throw new StarwakeError('invalid_fixture', message, { cause });
  }
}
