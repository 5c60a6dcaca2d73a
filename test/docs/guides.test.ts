import { mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import ts from 'typescript';
import { afterAll, expect, it } from 'vitest';
import { filesIn, read, root } from './markdown.js';
import { Reader } from './reader.js';

/** The pages of a part of the manual, in the order of its contents. */
function pagesOf(part: string): string[] {
  const contents = read('docs/README.md');
  const place = (page: string) => contents.indexOf(`(${page.replace('docs/', '')})`);
  return filesIn(`docs/${part}`).sort((a, b) => place(a) - place(b));
}

/** The pages of one path share a folder, and so their files and database. */
const paths = {
  'the pages that use the demo': ['README.md', ...pagesOf('query'), 'docs/get-started/quick-start.md'],
  'the tutorial': ['docs/get-started/tutorial.md'],
  'the guides': pagesOf('write-a-plugin'),
};

// It outlives each test, so that one run of the compiler can check all the code.
const folder = realpathSync(mkdtempSync(join(tmpdir(), 'starwake-docs-')));
afterAll(() => rmSync(folder, { recursive: true }));
const saved: string[] = [];

it.each(Object.entries(paths))('follows %s', async (name, pages) => {
  mkdirSync(join(folder, name));
  const reader = new Reader(join(folder, name));
  for (const page of pages) await reader.follow(page);
  saved.push(...reader.saved);
});

it('finds no type error in the code that those gave', () => {
  expect(saved).not.toEqual([]);
  const program = ts.createProgram(saved, {
    strict: true,
    noUncheckedIndexedAccess: true,
    skipLibCheck: true,
    module: ts.ModuleKind.NodeNext,
    target: ts.ScriptTarget.ES2023,
    types: ['node'],
    typeRoots: [join(root, 'node_modules/@types')],
  });
  const errors = saved.flatMap((file) => program.getSemanticDiagnostics(program.getSourceFile(file)));
  expect(ts.formatDiagnostics(errors, ts.createCompilerHost({}))).toBe('');
});
