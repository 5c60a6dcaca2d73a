import { memoised } from '../base/collections.js';
import { messageOf } from '../base/errors.js';
import { check } from '../base/validation/check.js';
import { quoteValue } from '../base/validation/explain.js';
import type { Schema } from '../base/validation/schema.js';
import type { Complain } from './complete.js';
import type { ResolvedPlugin } from './config.js';
import type { LoadedPlugin } from './plugin-list.js';
import { type Environment, type Problems, variableSettings, withValue } from './settings.js';

/** Unknown options are refused unless the author allows them, since most are typing mistakes. Cached, since ajv compiles each schema object once. */
const optionsSchema = memoised(100, (declared: Schema | undefined): Schema => ({
  type: 'object',
  additionalProperties: false,
  ...declared,
  properties: { ...declared?.properties, mount: { type: 'string' } },
}));

function resolveMount(given: string, complain: Complain): string {
  if (!/^[\w./~-]*$/.test(given)) complain(`${quoteValue(given)} is not a path, such as / or /v1/tips.`);
  return `/${given.split('/').filter(Boolean).join('/')}`;
}

/** The top-level list stands in for an option `contracts` that is unset, so that the two mean the same. */
export function withContracts(
  { options: schema }: ResolvedPlugin['definition'],
  options: ResolvedPlugin['options'],
  contracts: unknown,
): ResolvedPlugin['options'] {
  const declared = schema?.properties?.contracts;
  const isUnset = declared && declared.default === undefined && options.contracts === undefined;
  return isUnset && Array.isArray(contracts) ? { ...options, contracts } : options;
}

export function resolvePlugin(
  { definition, options, file }: LoadedPlugin,
  contracts: unknown,
  env: Environment,
  problems: Problems,
): ResolvedPlugin {
  const base = ['plugins', definition.name];
  let given = options as Record<string, unknown>;
  for (const { path, value, origin } of variableSettings(definition.env ?? {}, env)) {
    given = withValue(given, path, value) as typeof given;
    problems.attribute([...base, ...path], origin);
  }
  const needsContracts = definition.options?.required?.includes('contracts') && given.contracts === undefined;
  given = withContracts(definition, given, contracts);

  try {
    const { value, mistakes } = check(given, optionsSchema(definition.options));
    for (const { path, message } of mistakes) {
      const isMissing = message.startsWith('missing');
      const variable = Object.entries(definition.env ?? {}).find(([, option]) => option === path.join('.'));
      const ways = [needsContracts && path[0] === 'contracts' && '--contract', variable?.[0]].filter(Boolean);
      const hint = isMissing && ways.length > 0 ? ` It can also be set with ${ways.join(' or ')}.` : '';
      problems.add([...base, ...path], message + hint);
    }
    const { mount, ...checked } = value as Record<string, unknown>;
    const complain = (message: string): void => problems.add([...base, 'mount'], message);
    return {
      definition,
      options: checked,
      mount: typeof mount === 'string' ? resolveMount(mount, complain) : undefined,
      file,
    };
  } catch (error) {
    problems.add(base, `its schema of options is invalid, which its author must fix: ${messageOf(error)}`);
    return { definition, options: given, file };
  }
}
