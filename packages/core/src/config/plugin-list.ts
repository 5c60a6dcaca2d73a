import { dirname, isAbsolute } from 'node:path';
import { nearest, quoteValue } from '../base/validation/explain.js';
import { isPlainObject, splitList } from '../base/validation/tidy.js';
import type { EntryOptions, PluginDefinition } from '../plugin/definition.js';
import { type Complain, type Folders, resolvePath } from './complete.js';
import { describeLoadFailure, type Modules, packageOf } from './modules.js';
import type { Problems } from './settings.js';

/** A plugin whose options have yet to be checked. */
export interface LoadedPlugin {
  readonly definition: PluginDefinition;
  readonly options: EntryOptions;
  readonly file?: string;
}

/** The options that a plugin gives to one that it requires. */
export interface Demand {
  readonly by: string;
  readonly options: object;
}

/** An enabled plugin, with its place among the others. */
export interface OrderedPlugin extends LoadedPlugin {
  /** The names of the instances that it requires. */
  readonly requires: readonly string[];
  readonly demands: Demand[];
}

export function instanceName({ definition, options }: LoadedPlugin): string {
  return options.as?.trim() || definition.name;
}

export interface EntryContext {
  readonly modules: Modules;
  /** Where a relative path starts. */
  readonly folder: string;
  /** The file of the plugin that requires this one. */
  readonly parent?: string;
  readonly complain: Complain;
}

/** Told by shape, since a plugin may have brought its own copy of this package. */
function asPlugin(value: unknown): LoadedPlugin | undefined {
  const { definition, options } = (value ?? {}) as Partial<LoadedPlugin>;
  return typeof definition?.setup === 'function' ? { definition, options: options ?? {} } : undefined;
}

function definitionFault({ name, version }: PluginDefinition): string | undefined {
  if (typeof name !== 'string' || !/^[a-z0-9][a-z0-9-]*$/.test(name)) {
    return `a plugin is named ${quoteValue(name)}. Use lower-case letters, digits and hyphens.`;
  }
  if (Number.isInteger(version) && version >= 0) return undefined;
  return `the version of "${name}" is ${quoteValue(version)}. Give a whole number, and raise it to rebuild.`;
}

/** It also starts the names of tables, metrics and variables, none of which may start with a digit. */
function nameFault(as: unknown): string | undefined {
  const name = as ?? '';
  if (typeof name === 'string' && /^([a-z][a-z0-9]*(-[a-z0-9]+)*)?$/.test(name.trim())) return undefined;
  return `"as" is ${quoteValue(as)}. Use lower-case letters, digits and hyphens, and start with a letter.`;
}

function findFile(id: string, { modules, folder, parent, complain }: EntryContext): string | undefined {
  if (/^[.~]|^[^@].*\.[cm]?[jt]s$/.test(id) || isAbsolute(id)) {
    const path = resolvePath(id, folder);
    const file = modules.resolve(path);
    if (!file) complain(`there is no plugin file at ${quoteValue(path)}. Check the path.`);
    return file;
  }
  const file = modules.resolve(packageOf(id.toLowerCase()), parent) ?? modules.resolve(id, parent);
  if (file) return file;
  const meant = nearest(id.replace(packageOf(''), ''), modules.builtInNames);
  const builtIn = modules.builtInNames.length > 0 ? ` Built in: ${modules.builtInNames.join(', ')}.` : '';
  const fix = meant
    ? `Did you mean "${meant}"?`
    : `Install its package, or give the path of its file.${builtIn}`;
  complain(`there is no plugin named ${quoteValue(id)}. ${fix}`);
  return undefined;
}

async function importPlugin(id: string, context: EntryContext): Promise<LoadedPlugin | undefined> {
  const file = findFile(id, context);
  if (!file) return undefined;
  try {
    const plugin = asPlugin(await context.modules.load(file));
    if (plugin) return { ...plugin, file };
    context.complain(`${quoteValue(id)} is not a plugin. It must \`export default definePlugin({ … })\`.`);
  } catch (error) {
    context.complain(`${quoteValue(id)} failed to load: ${describeLoadFailure(error)}`);
  }
  return undefined;
}

/** Loads one entry of `plugins`, or complains and gives nothing. */
async function loadEntry(entry: unknown, context: EntryContext): Promise<LoadedPlugin | undefined> {
  const [target, given, ...extra] = Array.isArray(entry) ? (entry as unknown[]) : [entry];
  const options = given ?? {};
  const isName = typeof target === 'string' && target.trim() !== '';
  if (!(isName || asPlugin(target)) || !isPlainObject(options) || extra.length > 0) {
    context.complain(
      `${quoteValue(entry)} is not a plugin. Write a name, [name, { options }] or an imported plugin.`,
    );
    return undefined;
  }
  const plugin = isName ? await importPlugin(target.trim(), context) : asPlugin(target);
  if (!plugin) return undefined;
  const merged = { ...plugin.options, ...options };
  const fault = definitionFault(plugin.definition) ?? nameFault(merged.as);
  if (fault) context.complain(fault);
  return fault ? undefined : { ...plugin, options: merged };
}

export interface PluginChoice {
  /** The file's `plugins`. */
  readonly listed: unknown;
  /** Names from a flag or a variable, which replace the list but keep its options and its guards. */
  readonly chosen: unknown;
  /** That flag or variable. */
  readonly origin?: string;
  /** Plugins to enable whatever the others say. */
  readonly extra: readonly string[];
}

interface ListContext {
  readonly modules: Modules;
  readonly folders: Folders;
  readonly problems: Problems;
}

function entriesOf(list: unknown): unknown[] {
  if (typeof list === 'string') return splitList(list);
  return Array.isArray(list) ? list : list === undefined || list === null ? [] : [list];
}

function named<P extends LoadedPlugin>(plugins: readonly P[], name: unknown): P | undefined {
  return plugins.find((plugin) => instanceName(plugin) === name);
}

/** An entry that is among `known`, by the name given or the name that it turns out to have, is that one. */
async function findOrLoad(
  entry: unknown,
  known: readonly LoadedPlugin[],
  context: EntryContext,
): Promise<LoadedPlugin | undefined> {
  const plugin = named(known, entry) ?? (await loadEntry(entry, context));
  const twin = plugin && named(known, instanceName(plugin));
  return plugin && twin ? { ...plugin, options: twin.options } : plugin;
}

async function loadList(
  list: unknown,
  known: readonly LoadedPlugin[],
  folder: string,
  { modules, problems }: ListContext,
): Promise<LoadedPlugin[]> {
  const plugins: LoadedPlugin[] = [];
  for (const [at, entry] of entriesOf(list).entries()) {
    const complain = (message: string): void => problems.add(['plugins', String(at)], message);
    const plugin = await findOrLoad(entry, known, { modules, folder, complain });
    if (!plugin) continue;
    const name = instanceName(plugin);
    if (named(plugins, name))
      complain(`"${name}" is listed twice. Keep one entry, or give the other a name of its own with "as".`);
    else plugins.push(plugin);
  }
  return plugins;
}

/**
 * The instance that meets a requirement: the one that the entry's option `requires` names, else the one of the
 * wanted name, else the only one in the config, else a new one.
 */
function instanceFor(
  wanted: LoadedPlugin,
  chosen: unknown,
  { configured, enabled }: Record<'configured' | 'enabled', readonly LoadedPlugin[]>,
  complain: Complain,
): LoadedPlugin | undefined {
  const { name } = wanted.definition;
  const found = named([...configured, ...enabled], chosen ?? instanceName(wanted));
  if (found?.definition.name === name) return found;
  if (found || chosen !== undefined) {
    complain(`${quoteValue(chosen ?? instanceName(wanted))} is not the name of a listed ${name} plugin.`);
    return undefined;
  }
  const isInstance = ({ definition }: LoadedPlugin): boolean => definition.name === name;
  const names =
    instanceName(wanted) === name ? [...new Set(configured.filter(isInstance).map(instanceName))] : [];
  if (names.length < 2) return named(configured, names[0]) ?? wanted;
  complain(
    `${name} is listed as ${names.join(' and ')}. Choose one, as in { requires: { ${name}: '${names[0]}' } }.`,
  );
  return undefined;
}

/** Adds what the plugins require, and puts each plugin after its requirements. */
async function inDependencyOrder(
  enabled: readonly LoadedPlugin[],
  listed: readonly LoadedPlugin[],
  { modules, folders, problems }: ListContext,
): Promise<OrderedPlugin[]> {
  const ordered: OrderedPlugin[] = [];
  const configured = [...enabled, ...listed];
  async function visit(plugin: LoadedPlugin, trail: readonly string[]): Promise<OrderedPlugin | undefined> {
    const name = instanceName(plugin);
    const complain = (message: string): void => problems.add(['plugins', name, 'requires'], message);
    if (trail.includes(name)) {
      const cycle = [...trail.slice(trail.indexOf(name)), name].join(' → ');
      complain(`these plugins require each other: ${cycle}. Remove one of the requirements.`);
      return undefined;
    }
    if (named(ordered, name)) return named(ordered, name);
    const folder = plugin.file ? dirname(plugin.file) : folders.config;
    const choices = new Map(
      isPlainObject(plugin.options.requires) ? Object.entries(plugin.options.requires) : [],
    );
    const unused = new Set(choices.keys());
    const requires: string[] = [];
    for (const entry of plugin.definition.requires ?? []) {
      const known = [...configured, ...ordered].find(({ definition }) => definition.name === entry);
      const wanted = known
        ? { ...known, options: {} }
        : await loadEntry(entry, { modules, folder, parent: plugin.file, complain });
      if (!wanted) continue;
      unused.delete(wanted.definition.name);
      const choice = choices.get(wanted.definition.name);
      const instance = instanceFor(wanted, choice, { configured, enabled: ordered }, complain);
      const required = instance && (await visit(instance, [...trail, name]));
      if (!required) continue;
      required.demands.push({ by: name, options: { ...wanted.options, as: undefined } });
      requires.push(instanceName(required));
    }
    for (const other of unused) complain(`it does not require a plugin named ${quoteValue(other)}.`);
    ordered.push({ ...plugin, requires, demands: [] });
    return ordered.at(-1);
  }
  for (const plugin of enabled) await visit(plugin, []);
  return ordered;
}

export async function loadPlugins(choice: PluginChoice, context: ListContext): Promise<OrderedPlugin[]> {
  const { modules, folders, problems } = context;
  const isReplaced = choice.chosen !== undefined;
  // Even a list that is replaced must load, since a broken entry may be the one that guards the API.
  const listed = await loadList(choice.listed, [], folders.config, context);
  if (choice.origin) problems.attribute(['plugins'], choice.origin);
  const enabled = isReplaced ? await loadList(choice.chosen, listed, folders.cwd, context) : [...listed];
  enabled.unshift(
    ...listed.filter((plugin) => plugin.definition.guardsApi && !named(enabled, instanceName(plugin))),
  );
  for (const entry of choice.extra) {
    const complain = (message: string): void => problems.add(['plugin'], message);
    const plugin = await findOrLoad(entry, [...enabled, ...listed], {
      modules,
      folder: folders.cwd,
      complain,
    });
    if (plugin && !named(enabled, instanceName(plugin))) enabled.push(plugin);
  }
  return inDependencyOrder(enabled, listed, context);
}
