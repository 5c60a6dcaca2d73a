import { dirname, resolve } from 'node:path';
import { check } from '../base/validation/check.js';
import { type CheckedConfig, complete, type Folders, resolvePath } from './complete.js';
import type { Config, ResolvedConfig } from './config.js';
import { readConfigFile } from './config-file.js';
import { configSchema } from './config-schema.js';
import { withExtensions } from './extensions.js';
import { instancesOf } from './instances.js';
import { type BuiltInPlugins, Modules } from './modules.js';
import { loadPlugins } from './plugin-list.js';
import { checkOptions } from './plugin-options.js';
import {
  type ConfigFlags,
  configVariables,
  type Environment,
  flagSettings,
  Problems,
  readVariable,
  variableSettings,
  withValue,
} from './settings.js';

export interface LoadOptions {
  /** The file to read, in place of the `indexer.config.*` in `cwd`. */
  readonly file?: string;
  readonly flags?: ConfigFlags;
  readonly env?: Environment;
  readonly cwd: string;
  readonly builtIns?: BuiltInPlugins;
  /** Top-level keys that apply where nothing else sets them. */
  readonly defaults?: Config;
  /** Plugins to enable even if nothing lists them. */
  readonly extraPlugins?: readonly string[];
  /** Loads none of the plugins, for a command that must work while one of them is broken. */
  readonly withoutPlugins?: boolean;
}

/** These ask for protection, so they enable the plugin that gives it. */
const guardVariables = [
  'REQUIRE_API_KEY',
  'RPC_REQUIRE_API_KEY',
  'ANON_RATE_LIMIT_PER_MIN',
  'BULK_RATE_LIMIT_PER_MIN',
  'RPC_ROUTE_RATE_LIMIT_PER_MIN',
];

/** Reports what breaks the schema, and goes on without it so that the later checks are made too. */
function checkHostConfig(given: unknown, problems: Problems): CheckedConfig {
  const { value, mistakes } = check(given, configSchema);
  let usable = value;
  for (const { path, message } of mistakes) {
    problems.add(path, message);
    const isSection = path[0] === 'source' || path[0] === 'api';
    usable = withValue(usable, path.slice(0, isSection ? 2 : 1), undefined);
  }
  return (mistakes.length > 0 ? check(usable, configSchema).value : value) as CheckedConfig;
}

async function resolveLayers(
  contents: object,
  folders: Folders,
  {
    file,
    flags = {},
    env = {},
    builtIns,
    extraPlugins = [],
    withoutPlugins,
  }: Omit<LoadOptions, 'cwd' | 'defaults'>,
): Promise<ResolvedConfig> {
  const problems = new Problems();
  const fromVariables = variableSettings(configVariables, env);
  const fromFlags = flagSettings(flags);

  const chosen = [...fromVariables, ...fromFlags].findLast(({ path }) => path[0] === 'plugins');
  const isGuarded = guardVariables.some(
    (name) => !/^(false|no|off|0)$/i.test(readVariable(env, name) ?? 'off'),
  );
  const extra = [...extraPlugins, ...(isGuarded ? ['api-keys'] : [])];
  const loaded = await loadPlugins(
    withoutPlugins
      ? { listed: [], chosen: undefined, extra: [] }
      : { listed: (contents as Config).plugins, chosen: chosen?.value, origin: chosen?.origin, extra },
    { modules: new Modules(folders.config, builtIns), folders, problems },
  );

  const fromPlugins = loaded.flatMap(({ definition }) => variableSettings(definition.configEnv ?? {}, env));
  let merged: unknown = { ...contents, plugins: undefined };
  // Spelled out first, so that a variable can set one part of an archive and keep its location.
  const { archive, source } = contents as Config;
  if (typeof archive === 'string') merged = withValue(merged, ['archive', 'location'], archive);
  if (typeof source?.archive === 'string')
    merged = withValue(merged, ['source', 'archive', 'location'], source.archive);
  for (const { path, value, origin } of [...fromVariables, ...fromPlugins, ...fromFlags]) {
    merged = withValue(merged, path, value);
    problems.attribute(path, origin);
  }

  const host = complete(checkHostConfig(merged, problems), folders, problems);
  const checked = loaded.map((plugin) => checkOptions(plugin, host.contracts, env, problems));
  // A plugin's `extend` may count on valid options.
  problems.throwIfAny(file);
  const plugins = withExtensions(instancesOf(checked), problems);
  problems.throwIfAny(file);
  return { file, ...host, plugins };
}

/** Checks and completes a config on its own, with no file, flags or environment. */
export function resolveConfig(
  config: Config,
  { folder, builtIns }: { folder: string; builtIns?: BuiltInPlugins },
): Promise<ResolvedConfig> {
  return resolveLayers(config, { config: resolve(folder), cwd: resolve(folder) }, { builtIns });
}

/** Merges flags over the environment over the config file. One error lists every mistake. */
export async function loadConfig(options: LoadOptions): Promise<ResolvedConfig> {
  const cwd = resolve(options.cwd);
  const named = options.file ? resolvePath(options.file, cwd) : undefined;
  const file = await readConfigFile(named, cwd, options.builtIns);
  const given = Object.entries(file?.contents ?? {}).filter(
    ([, value]) => value !== undefined && value !== null,
  );
  const contents = { ...options.defaults, ...Object.fromEntries(given) };
  const folders = { config: file ? dirname(file.path) : cwd, cwd };
  return resolveLayers(contents, folders, { ...options, file: file?.path });
}
