import { accessSync, constants, existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

function onPath(...names: string[]): string | undefined {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(isExecutable);
}

function pathIn(variable: string): string | undefined {
  const path = process.env[variable];
  if (path && !existsSync(path)) throw new Error(`${variable} is "${path}", which does not exist.`);
  return path || undefined;
}

/** What some tests need from the machine. Each is undefined if it is missing, and those tests are left out. */
export const prerequisites = {
  /** The URL of a server on which databases may be created. */
  postgres: process.env.TEST_POSTGRES_URL || undefined,
  /** The folder of recorded mainnet data. */
  recordedData: pathIn('TEST_RECORDED_DATA'),
  /** The path of `redis-server`. */
  redis: onPath('redis-server'),
  /** The path of SeaweedFS, which is an S3 server. */
  seaweedfs: onPath('weed'),
  /** The path of DuckDB's command. */
  duckdb: onPath('duckdb'),
  /** The path of the browser. */
  chromium: pathIn('TEST_CHROMIUM') ?? onPath('chromium', 'chromium-browser', 'google-chrome'),
};
