import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export { testFolder } from '@starwake/testing/vitest';

export function scratchFolder(): { path: string; remove(): void } {
  const path = mkdtempSync(join(tmpdir(), 'starwake-'));
  return { path, remove: () => rmSync(path, { recursive: true, force: true }) };
}
