import { existsSync, mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { StarwakeError } from '@starwake/core';
import type { ConfigOptions } from '../../config/flags.js';
import { configWithoutPlugins } from '../../config/load.js';
import { print } from '../../terminal/status-line.js';
import { collectHistory, contractsOf, hasSource, type Inputs } from '../codegen/gather.js';
import { describeModel, writeBindings } from '../codegen/output.js';
import { configText, usualStart, withheldNotes } from '../init/config-text.js';
import {
  gitignore,
  isFromRegistry,
  manifest,
  parsePluginName,
  readme,
  starwakeDependencies,
  tsconfig,
} from './package-files.js';
import { pluginCode, tablesCode } from './plugin-code.js';
import { planTables } from './table-plan.js';
import { fixtureCode, testCode } from './test-code.js';

export interface CreateOptions extends ConfigOptions, Inputs {
  link?: boolean;
  calls?: boolean;
}

export async function createPackage(
  given: string,
  { wasm, xdr, ledgers, link, calls, ...options }: CreateOptions,
): Promise<void> {
  const names = parsePluginName(given);
  const { name } = names;
  const folder = resolve(name);
  if (existsSync(folder) && (!statSync(folder).isDirectory() || readdirSync(folder).length > 0))
    throw new StarwakeError(
      'folder_exists',
      `./${name} exists already. Choose another name, or run "starwake codegen" in it to update its types.`,
    );

  const found = await configWithoutPlugins(options);
  // The plugin under development must not write into the database of an indexer that is configured here.
  const config = { ...found, database: options.database ? found.database : join(folder, 'starwake.db') };
  const model = writeBindings(
    join(folder, 'src/contract.gen.ts'),
    await collectHistory(config, { wasm, xdr, ledgers }),
  );
  const plan = planTables(name, model, calls);
  const isLinked = link ?? !isFromRegistry();
  const files = {
    'package.json': manifest(names, starwakeDependencies(folder, isLinked)),
    'tsconfig.json': tsconfig,
    '.gitignore': gitignore,
    'README.md': readme(names, plan),
    'indexer.config.ts': configText({
      config,
      folder,
      startLedger: usualStart(config),
      plugins: ["'./src/index.ts',", "'explorer', // a web page over all tables"],
    }),
    'src/index.ts': pluginCode(name, plan),
    'src/tables.ts': tablesCode(plan),
    'src/index.test.ts': testCode(plan),
    'fixtures/sample.events.ts': fixtureCode(plan),
  };
  mkdirSync(join(folder, 'fixtures'));
  for (const [file, text] of Object.entries(files)) writeFileSync(join(folder, file), text);

  const isReady = hasSource(config) && contractsOf(config).length > 0;
  const tables = [...plan.tables.map((table) => table.name), plan.rawTable ?? []].flat().join(', ');
  print(
    [
      ...describeModel(model),
      `Created ./${name}, with the tables ${tables}.`,
      ...(isLinked ? ['Its package.json links to this copy of Starwake, so keep that where it is.'] : []),
      ...(isReady ? [] : [`Name a source and a contract in ${name}/indexer.config.ts before you start it.`]),
      ...withheldNotes(config),
      `\nNext:\n  cd ${name}\n  npm install\n  npm test\n  npm run dev`,
    ].join('\n'),
  );
}
