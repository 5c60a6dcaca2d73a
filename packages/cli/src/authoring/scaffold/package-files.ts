import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join, relative } from 'node:path';
import { StarwakeError } from '@starwake/core';
import { builtIns } from '../../config/built-ins.js';
import { version } from '../../version.js';
import { hasInput, type Plan } from './table-plan.js';

export interface PluginName {
  /** Of the plugin, its folder and the start of its tables. */
  readonly name: string;
  readonly packageName: string;
}

/** Takes `tips`, `starwake-plugin-tips` or `@scope/tips`. */
export function parsePluginName(given: string): PluginName {
  const text = given
    .trim()
    .toLowerCase()
    .replace(/^\.\/|\/$/g, '');
  const [, scope = '', bare = ''] = /^(@[a-z\d][\w.-]*\/)?(?:starwake-plugin-)?(.*)$/s.exec(text) ?? [];
  const name = bare.replace(/[\s_]+/g, '-');
  if (!/^[a-z][a-z\d]*(-[a-z\d]+)*$/.test(name) || name.length > 24) {
    throw new StarwakeError(
      'invalid_name',
      `"${given}" cannot name a plugin. Use up to 24 letters, digits and hyphens, starting with a letter.`,
    );
  }
  // SQLite keeps the table names that start with its own.
  if (builtIns.names.includes(name) || /^sqlite(-|$)/.test(name))
    throw new StarwakeError('invalid_name', `The name "${name}" is taken. Try "my-${name}".`);
  return { name, packageName: `${scope}starwake-plugin-${name}` };
}

const require = createRequire(import.meta.url);

function folderOf(manifest: string): string {
  return realpathSync(dirname(require.resolve(manifest)));
}

/** False for a checkout, a git install and tarballs, whose version the registry may not have. */
export function isFromRegistry(cli = folderOf('../../../package.json')): boolean {
  const modules = dirname(cli);
  if (basename(modules) !== 'node_modules' || basename(dirname(modules)) === 'starwake-monorepo')
    return false;
  const lockfile = join(modules, '.package-lock.json');
  if (!existsSync(lockfile)) return true;
  const { packages } = JSON.parse(readFileSync(lockfile, 'utf8')) as {
    packages?: Record<string, { resolved?: string }>;
  };
  return !/^(file:|git)/.test(packages?.['node_modules/starwake']?.resolved ?? '');
}

/** Starwake's packages for a new package in `folder`. Links reuse this copy, with its compiled SQLite. */
export function starwakeDependencies(folder: string, isLinked: boolean): Record<string, string> {
  const range = (manifest: string): string =>
    isLinked
      ? `file:${relative(realpathSync(folder), folderOf(manifest)).replaceAll('\\', '/')}`
      : `^${version}`;
  return {
    '@starwake/core': range('@starwake/core/package.json'),
    '@starwake/testing': range('@starwake/testing/package.json'),
    starwake: range('../../../package.json'),
  };
}

const asJson = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;

export function manifest({ name, packageName }: PluginName, starwake: Record<string, string>): string {
  const tools = { '@types/node': '^20.19.0', typescript: '~6.0.3' };
  return asJson({
    name: packageName,
    version: '0.1.0',
    description: `Starwake plugin for ${name} contracts`,
    keywords: ['starwake-plugin', 'stellar', 'soroban'],
    license: 'MIT',
    type: 'module',
    engines: { node: '>=20.19' },
    exports: {
      '.': { types: './dist/index.d.ts', default: './dist/index.js' },
      './package.json': './package.json',
    },
    files: ['dist', '!dist/**/*.test.*'],
    scripts: {
      build: 'tsc',
      test: 'tsc && node --enable-source-maps --test dist/*.test.js',
      start: 'starwake start',
      dev: 'starwake dev',
      check: 'starwake check',
      codegen: 'starwake codegen',
      prepack: 'tsc',
    },
    peerDependencies: { '@starwake/core': `^${version}` },
    devDependencies: Object.fromEntries(Object.entries({ ...starwake, ...tools }).sort()),
  });
}

export const tsconfig = asJson({
  compilerOptions: {
    target: 'ES2023',
    lib: ['ES2023'],
    module: 'NodeNext',
    types: ['node'],
    strict: true,
    noUncheckedIndexedAccess: true,
    verbatimModuleSyntax: true,
    skipLibCheck: true,
    declaration: true,
    sourceMap: true,
    inlineSources: true,
    rootDir: 'src',
    outDir: 'dist',
  },
  include: ['src'],
});

export const gitignore = 'node_modules/\ndist/\n*.db\n*.db-*\n*.tgz\n.env\n';

export function readme({ name, packageName }: PluginName, plan: Plan): string {
  const rows = plan.tables.map(
    ({ name, columns, isInferred }) =>
      `| \`${name}\` | ${columns.map((column) => `\`${column.name}\``).join(', ')} | ${isInferred ? 'inferred' : 'declared'} |`,
  );
  if (plan.rawTable) rows.push(`| \`${plan.rawTable}\` | \`topics\`, \`value\` | unknown |`);
  const callNote = hasInput(plan, 'call')
    ? ' A table of calls has `call_id` in place of `event_id`, and `source_account`.'
    : '';
  const inferredNote = plan.tables.some(({ isInferred }) => isInferred)
    ? '\nAn inferred shape comes from observed events, since the contract does not declare it. An event of another shape is skipped.\n'
    : '';
  return `# ${packageName}

A Starwake plugin that indexes the events of ${name} contracts on Stellar.

\`\`\`sh
npm install starwake ${packageName}
npx starwake start --network testnet --contract C… --plugin ${packageName},explorer
\`\`\`

In a config, the option \`contracts\` limits it to some of the indexed contracts:

\`\`\`ts
plugins: [['${packageName}', { contracts: ['C…'] }]],
\`\`\`

## Tables

Each is served at \`GET /tables/<name>\`, and also has \`event_id\`, \`contract_id\`, \`ledger\`, \`ledger_closed_at\` and \`tx_hash\`.${callNote}

| Table | Columns | Shape |
| --- | --- | --- |
${rows.join('\n')}
${inferredNote}
## Development

| Command | Does |
| --- | --- |
| \`npm run dev\` | Indexes what \`indexer.config.ts\` names, and rebuilds the tables when you save |
| \`npm test\` | Builds, and runs \`src/index.test.ts\` on a simulated chain |
| \`npx starwake record --from N --to N\` | Saves the real events of these ledgers in \`fixtures\` |
| \`npm run check\` | Checks, on each fixture, that replays, crashes and malformed events change nothing |
| \`npm run codegen\` | Updates \`src/contract.gen.ts\` after the contract was upgraded |
| \`npm publish\` | Builds and publishes \`dist\` |

The handlers are in \`src/index.ts\` and the tables in \`src/tables.ts\`. Commit \`src/contract.gen.json\`: it remembers the contract's earlier versions.
`;
}
