import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { testFolder } from '@starwake/testing/vitest';
import { expect, it } from 'vitest';
import { Reader } from './reader.js';

it("builds, tests and packs the tutorial's package with npm", { timeout: 600_000 }, async () => {
  const reader = new Reader(testFolder(), true);
  await reader.follow('docs/get-started/tutorial.md');

  const [generatedTests, allTests, packed] = reader.npmOutputs;
  expect(generatedTests).toMatch(/ pass 3\n/);
  expect(allTests).toMatch(/ pass 4\n/);
  expect(packed).toContain('dist/savers.d.ts');
  expect(packed).not.toMatch(/\.test\.|\.db|indexer\.config/);
  expect(readFileSync(join(reader.cwd, 'src/contract.gen.ts'), 'utf8')).toContain('term?: undefined');
});

it("runs the README's plugin on the real demo", async () => {
  const reader = new Reader(testFolder(), true);
  await reader.follow('README.md');
  expect(readdirSync(reader.cwd)).toContain('starwake-demo.db');
});
