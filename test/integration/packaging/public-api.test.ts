import { join } from 'node:path';
import ts from 'typescript';
import { beforeAll, expect, it } from 'vitest';
import { workspaces } from '../../../scripts/workspaces.js';
import { describeApi } from './describe-api.js';

const packages = workspaces.map(({ folder, manifest }) => ({
  name: manifest.name,
  entry: join(folder, manifest.exports['.'].types).replaceAll('\\', '/'),
}));
let program: ts.Program;

beforeAll(() => {
  const entries = packages.map(({ entry }) => entry);
  program = ts.createProgram(entries, { module: ts.ModuleKind.NodeNext, types: [] });
});

it.each(packages)(
  '$name has the API of its snapshot ("npm run api:update" accepts a change)',
  async ({ name, entry }) => {
    await expect(describeApi(program, entry)).toMatchFileSnapshot(
      `api/${name.replace('@starwake/', '')}.txt`,
    );
  },
);
