import { isDeepStrictEqual } from 'node:util';
import { memoised } from '../base/collections.js';
import { messageOf } from '../base/errors.js';
import { check } from '../base/validation/check.js';
import { quoteValue } from '../base/validation/explain.js';
import type { Schema } from '../base/validation/schema.js';
import type { EntryOptions, PluginDefinition } from '../plugin/definition.js';
import type { Complain } from './complete.js';
import type { CheckedPlugin } from './config.js';
import { type Demand, instanceName, type OrderedPlugin } from './plugin-list.js';
import { type Environment, type Problems, variableSettings, withValue } from './settings.js';

const entryOptions: Record<keyof EntryOptions, Schema> = {
  mount: { type: 'string' },
  as: { type: 'string' },
  tablePrefix: { type: 'string' },
  requires: { type: 'object', additionalProperties: { type: 'string' } },
};

/** Unknown options are refused unless the author allows them, since most are typing mistakes. Cached, since ajv compiles each schema object once. */
const optionsSchema = memoised(100, (declared: Schema | undefined): Schema => ({
  type: 'object',
  additionalProperties: false,
  ...declared,
  properties: { ...declared?.properties, ...entryOptions },
}));

function resolveMount(given: string, complain: Complain): string {
  if (!/^[\w./~-]*$/.test(given)) complain(`${quoteValue(given)} is not a path, such as / or /v1/tips.`);
  return `/${given.split('/').filter(Boolean).join('/')}`;
}

function resolvePrefix(given: string, complain: Complain): string {
  if (!/^([a-z](?!.*__)[a-z0-9_]*)?$/.test(given))
    complain(
      `${quoteValue(given)} cannot start a table's name. Use lower-case letters, digits and single underscores, as in "v2_".`,
    );
  return given;
}

/** The top-level list stands in for an option `contracts` that is unset, so that the two mean the same. */
export function withContracts(
  { options: schema }: PluginDefinition,
  options: CheckedPlugin['options'],
  contracts: unknown,
): CheckedPlugin['options'] {
  const declared = schema?.properties?.contracts;
  const isUnset = declared && declared.default === undefined && options.contracts === undefined;
  return isUnset && Array.isArray(contracts) ? { ...options, contracts } : options;
}

function definedIn(options: object): [string, unknown][] {
  return Object.entries(options).filter(([, value]) => value !== undefined && value !== null);
}

/** The options that a plugin needs of one that it requires, and that have ended up with another value. */
function unmetOf({ options }: Demand, checked: Readonly<Record<string, unknown>>, schema: Schema): string[] {
  return definedIn(options)
    .filter(
      ([name, value]) =>
        !isDeepStrictEqual(check(value, schema.properties?.[name] ?? {}).value, checked[name]),
    )
    .map(([name]) => name);
}

export function checkOptions(
  plugin: OrderedPlugin,
  contracts: unknown,
  env: Environment,
  problems: Problems,
): CheckedPlugin {
  const { definition, options, requires, demands, file } = plugin;
  const name = instanceName(plugin);
  const prefix = name === definition.name ? '' : `${name.replaceAll('-', '_')}_`;
  const base = ['plugins', name];
  const at =
    (option: string): Complain =>
    (message) =>
      problems.add([...base, option], message);
  const instance = { name, declared: definition, requires, file };

  let given = Object.fromEntries(
    [...demands.toReversed(), { options }].flatMap((source) => definedIn(source.options)),
  );
  // A variable that every instance read would give them all the same contracts, or the same target.
  const variables = Object.entries(definition.env ?? {}).map(
    ([variable, option]) => [prefix.toUpperCase() + variable, option] as const,
  );
  for (const { path, value, origin } of variableSettings(Object.fromEntries(variables), env)) {
    given = withValue(given, path, value) as typeof given;
    problems.attribute([...base, ...path], origin);
  }
  const needsContracts = definition.options?.required?.includes('contracts') && given.contracts === undefined;
  given = withContracts(definition, given, contracts);

  try {
    const schema = optionsSchema(definition.options);
    const { value, mistakes } = check(given, schema);
    for (const { path, message } of mistakes) {
      const isMissing = message.startsWith('missing');
      const variable = variables.find(([, option]) => option === path.join('.'));
      const ways = [needsContracts && path[0] === 'contracts' && '--contract', variable?.[0]].filter(Boolean);
      const hint = isMissing && ways.length > 0 ? ` It can also be set with ${ways.join(' or ')}.` : '';
      problems.add([...base, ...path], message + hint);
    }
    const checked = value as Record<string, unknown>;
    for (const demand of demands) {
      for (const option of unmetOf(demand, checked, schema))
        at(option)(
          `${demand.by} requires ${name} with another value of this option. Make the two agree, or give ${demand.by} an instance of its own with "as" and "requires".`,
        );
    }
    const { mount, tablePrefix } = checked;
    return {
      ...instance,
      options: Object.fromEntries(
        Object.entries(checked).filter(([option]) => !Object.hasOwn(entryOptions, option)),
      ),
      mount: typeof mount === 'string' ? resolveMount(mount, at('mount')) : undefined,
      tablePrefix: typeof tablePrefix === 'string' ? resolvePrefix(tablePrefix, at('tablePrefix')) : prefix,
    };
  } catch (error) {
    problems.add(base, `its schema of options is invalid, which its author must fix: ${messageOf(error)}`);
    return { ...instance, options: given, tablePrefix: prefix };
  }
}
