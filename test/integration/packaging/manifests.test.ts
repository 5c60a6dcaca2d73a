import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join } from 'node:path';
import ts from 'typescript';
import { describe, expect, it } from 'vitest';
import { builtIns } from '../../../packages/cli/src/config/built-ins.js';
import { root, workspaces } from '../../../scripts/workspaces.js';

const { version } = JSON.parse(readFileSync(join(root, 'lerna.json'), 'utf8'));

/** The packages that the built code and its types import. */
function importsOf(folder: string): string[] {
  const files = readdirSync(join(folder, 'dist'), { recursive: true, encoding: 'utf8' });
  const specifiers = files
    .filter((file) => /\.(js|d\.ts)$/.test(file))
    .flatMap((file) => ts.preProcessFile(readFileSync(join(folder, 'dist', file), 'utf8')).importedFiles)
    .map(({ fileName }) => fileName)
    .filter((specifier) => !/^[./]/.test(specifier) && !isBuiltin(specifier));
  return [...new Set(specifiers.map((specifier) => /^(@[^/]+\/)?[^/]+/.exec(specifier)![0]))];
}

describe.each(workspaces.map((workspace) => [workspace.manifest.name, workspace]))(
  '%s',
  (_, { folder, manifest }) => {
    const declared: Record<string, string> = {
      ...manifest.dependencies,
      ...manifest.optionalDependencies,
      ...manifest.peerDependencies,
    };

    it('has the files that it promises, and the licence', () => {
      const targets = Object.values(manifest.exports).flatMap((target) =>
        typeof target === 'string' ? target : Object.values(target!),
      );
      const promised = [...targets, ...manifest.files, ...Object.values(manifest.bin ?? {})];
      expect(promised.filter((path) => !path.includes('*') && !existsSync(join(folder, path)))).toEqual([]);
      expect(readFileSync(join(folder, 'LICENSE'), 'utf8')).toBe(readFileSync(join(root, 'LICENSE'), 'utf8'));
      expect(manifest).toMatchObject({ version, license: 'MIT', publishConfig: { access: 'public' } });
    });

    it('declares every package that it imports, and this release of its siblings', () => {
      expect(importsOf(folder).filter((name) => !(name in declared))).toEqual([]);
      const siblings = Object.entries(declared).filter(([name]) => name.startsWith('@starwake/'));
      expect(siblings.filter(([, range]) => range.replace('^', '') !== version)).toEqual([]);
    });
  },
);

it('builds every plugin into the command', () => {
  const plugins = workspaces
    .map(({ manifest }) => manifest.name)
    .filter((name) => name.startsWith('@starwake/plugin-'));
  const { manifest } = workspaces.find(({ manifest }) => manifest.name === 'starwake')!;
  expect(builtIns.names.map((name) => `@starwake/plugin-${name}`)).toEqual(plugins);
  expect(Object.keys(manifest.dependencies)).toEqual(expect.arrayContaining(plugins));
});

it("has no dependency in a package's own node_modules, where a git install would not find it", () => {
  const { packages } = JSON.parse(readFileSync(join(root, 'package-lock.json'), 'utf8'));
  expect(Object.keys(packages).filter((path) => /^(packages|plugins)\/.*node_modules/.test(path))).toEqual(
    [],
  );
});
