import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { testFolder } from '@starwake/testing/vitest';
import { describe, expect, it } from 'vitest';
import { commandOutput, runCommand } from '../../support/in-process.js';

describe('a mistake on the command line', () => {
  it.each([
    ['snyc', /Did you mean sync/],
    ['sync --to 1e3', /Give a ledger number/],
    ['sync --from 9 --to 8', /--from 9 is after --to 8/],
    ['start --role reader', /Give ingest, api or worker/],
    ['start --network mainet --plugin sep14', /2 mistakes[^]*"sep41"[^]*"mainnet"/],
    ['status', /starwake\.db/],
    ['serve', /starwake\.db/],
    ['rebuild sep41 --plugin sep41', /starwake\.db/],
  ])('is explained without a stack, and leaves no file: %s', async (line, explanation) => {
    const cwd = testFolder();
    const { code, stdout, stderr } = await runCommand(line.split(' '), { cwd });
    expect({ code, stdout, files: readdirSync(cwd) }).toEqual({ code: 1, stdout: '', files: [] });
    expect(stderr).toMatch(explanation);
    expect(stderr).not.toMatch(/^\s+at /m);
  });
});

it('accepts the example config as it is', async () => {
  const cwd = testFolder();
  copyFileSync(
    new URL('../../../indexer.config.example.ts', import.meta.url),
    join(cwd, 'indexer.config.ts'),
  );
  // The config is checked before the database is looked for.
  const { stderr } = await runCommand(['status', '--database', 'absent.db'], { cwd });
  expect(stderr).toContain('absent.db');
  expect(stderr).not.toContain('mistake');
});

it('names in the manual each of its own commands', async () => {
  const own = /^Commands:\n([^]*?)\n\n/m
    .exec(await commandOutput(['--help']))![1]!
    .match(/(?<=^ {2})[a-z-]+/gm)!;
  const manual = readFileSync(new URL('../../../docs/reference/commands.md', import.meta.url), 'utf8');
  expect(own).toContain('sync');
  expect(own.filter((name) => name !== 'help' && !manual.includes(`starwake ${name}`))).toEqual([]);
});
