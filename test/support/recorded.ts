import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';
import { describe } from 'vitest';

const folder =
  process.env.TEST_RECORDED_DATA ?? fileURLToPath(new URL('../../../shared/data', import.meta.url));
const present = existsSync(folder);
if (process.env.CI && !present) throw new Error(`CI must test the recorded ledgers, expected in ${folder}.`);

export function recordedPath(...names: string[]): string {
  return join(folder, ...names);
}

/** The records of a `.jsonl` or `.jsonl.gz` file of recorded data. */
export function recordedLines<Line>(name: string): Line[] {
  const bytes = readFileSync(recordedPath(name));
  const text = (name.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString();
  return text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as Line);
}

/** A suite that needs the recorded data. Without it, the suite is reported as skipped, with the reason. */
export function describeRecorded(name: string, suite: () => void): void {
  if (present) describe(name, suite);
  else describe.skip(`${name} (skipped: no recorded data; set TEST_RECORDED_DATA)`, suite);
}
