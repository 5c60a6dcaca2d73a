import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe } from 'vitest';
import { prerequisites } from './prerequisites.js';

/** A path in the folder that TEST_RECORDED_DATA names. */
export function recordedPath(...names: string[]): string {
  return join(prerequisites.recordedData ?? '', ...names);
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
  if (prerequisites.recordedData) describe(name, suite);
  else describe.skip(`${name} (skipped: no recorded data; set TEST_RECORDED_DATA)`, suite);
}
