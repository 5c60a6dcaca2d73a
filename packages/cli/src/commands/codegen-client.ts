import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { describeApi } from '@starwake/api';
import { StarwakeError } from '@starwake/core';
import { hideSecrets, messageOf } from '@starwake/core/internal';
import { type ApiDocument, clientTypes } from '../authoring/codegen/client-types.js';
import { refuseHandWritten } from '../authoring/codegen/output.js';
import type { ConfigOptions } from '../config/flags.js';
import { configFrom, inMemory } from '../config/load.js';
import { withIndexer } from '../process/indexer.js';
import { createLogger } from '../process/logger.js';
import { print } from '../terminal/status-line.js';
import { countOf } from '../terminal/text.js';

interface ClientOptions extends ConfigOptions {
  /** The address of a running API, or true for the one that the config describes. */
  client: string | true;
  out?: string;
}

export async function codegenClient({ client, out, ...options }: ClientOptions): Promise<void> {
  const file = out ?? `${existsSync('src') ? 'src/' : ''}api.gen.ts`;
  refuseHandWritten(file);
  const document = await (client === true ? configuredApi(options) : runningApi(client));
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, clientTypes(document));
  print(`Wrote the types of ${countOf(Object.keys(document.paths).length, 'path')} to ${file}.`);
}

/** It needs neither the database nor the network. */
async function configuredApi(options: ConfigOptions): Promise<ApiDocument> {
  const config = inMemory(await configFrom(options));
  const opening = { log: createLogger('warn'), roles: [] };
  return withIndexer(config, opening, (indexer) => Promise.resolve(describeApi(indexer) as ApiDocument));
}

async function runningApi(address: string): Promise<ApiDocument> {
  const base = /^https?:\/\//i.test(address) ? address : `http://${address}`;
  const url = `${base.trim().replace(/\/*(openapi\.json)?$/, '')}/openapi.json`;
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(30_000) });
    if (!response.ok) throw new Error(`it answered ${response.status}`);
    const document = (await response.json().catch((error: unknown) => {
      if (!(error instanceof SyntaxError)) throw error;
    })) as Partial<ApiDocument> | undefined;
    if (!document?.paths || !document.components?.schemas) throw new Error('it is no OpenAPI document');
    return document as ApiDocument;
  } catch (error) {
    const reason = hideSecrets(`${url} could not be read: ${messageOf((error as Error).cause ?? error)}.`);
    throw new StarwakeError(
      'no_api',
      `${reason} Give the address of a running Starwake, or --client alone to use the config.`,
    );
  }
}
