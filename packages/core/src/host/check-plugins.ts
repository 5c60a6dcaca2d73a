import { createRequire } from 'node:module';
import semver from 'semver';
import { StarwakeError } from '../base/errors.js';
import { coreTableNames } from '../db/core-tables.js';
import { type PluginDefinition, tablesOf } from '../plugin/definition.js';
import { mistakesIn } from '../tables/check-table.js';

const { version } = createRequire(import.meta.url)('../../package.json') as { version: string };

/** Refuses plugins that cannot run on this core or beside each other, and lists every reason. */
export function checkPlugins(definitions: readonly PluginDefinition[]): void {
  const owners = new Map(coreTableNames.map((name) => [name, 'Starwake itself']));
  const problems: string[] = [];
  for (const definition of definitions) {
    const { name, core } = definition;
    if (core !== undefined && !semver.satisfies(version, core, { includePrerelease: true })) {
      problems.push(
        `The plugin ${name} needs @starwake/core ${core}, and this is ${version}. Upgrade the older of the two.`,
      );
    }
    for (const table of tablesOf(definition)) {
      problems.push(
        ...mistakesIn(table).map((mistake) => `The table ${table.name} of the plugin ${name} ${mistake}.`),
      );
      const owner = owners.get(table.name);
      if (owner)
        problems.push(
          `The plugin ${name} declares the table ${table.name}, as does ${owner}. Give the plugin a "tablePrefix" in the config, or leave it out.`,
        );
      owners.set(table.name, `the plugin ${name}`);
    }
  }
  if (problems.length > 0) throw new StarwakeError('bad_plugin', problems.join('\n'));
}
