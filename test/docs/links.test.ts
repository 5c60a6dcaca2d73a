import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { filesIn, proseOf, read, root } from './markdown.js';

const files = filesIn('.');
const pages = files.filter((file) => file.endsWith('.md'));

/** As GitHub makes them. */
function anchorsOf(page: string): string[] {
  return [...proseOf(page).matchAll(/^#+ (.*)$/gm)].map(([, heading]) =>
    heading!
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
}

const links = pages.flatMap((page) =>
  [...proseOf(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].map(([, path, anchor]) => ({
    page,
    target: path ? join(dirname(page), path) : page,
    anchor,
  })),
);

it('has a file and a heading for every relative link', () => {
  expect(links.length).toBeGreaterThan(100);
  const broken = links.filter(
    ({ target, anchor }) =>
      !existsSync(join(root, target)) || (anchor && !anchorsOf(target).includes(anchor)),
  );
  expect(broken).toEqual([]);
});

it("lists every page in the manual's contents, and every plugin on the plugins page", () => {
  const unlisted = (list: string, pattern: RegExp) =>
    pages.filter(
      (each) =>
        pattern.test(each) &&
        each !== list &&
        !links.some(({ page, target }) => page === list && target === each),
    );
  expect(unlisted('docs/README.md', /^docs\//)).toEqual([]);
  expect(unlisted('docs/plugins.md', /^plugins\//)).toEqual([]);
});

it('names in code only pages that exist', () => {
  const named = files
    .filter((file) => /\.(tsx?|js|ya?ml)$/.test(file))
    .flatMap((file) => read(file).match(/\bdocs\/[\w/-]+\.md/g) ?? []);
  expect(named.length).toBeGreaterThan(0);
  expect(named.filter((page) => !pages.includes(page))).toEqual([]);
});
