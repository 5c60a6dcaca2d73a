import { isAbsolute } from 'node:path';
import type { PluginDefinition } from '../plugin/definition.js';
import { isPlainObject } from '../validation/tidy.js';
import { nearest, quote } from '../validation/wording.js';
import { type Complain, resolvePath } from './locations.js';
import { describeLoadFailure, type Modules, packageOf } from './modules.js';

/** A plugin whose options have yet to be checked. */
export interface LoadedPlugin {
  readonly definition: PluginDefinition;
  readonly options: object;
  readonly file?: string;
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
    return `a plugin is named ${quote(name)}. Use lower-case letters, digits and hyphens.`;
  }
  if (Number.isInteger(version) && version >= 0) return undefined;
  return `the version of "${name}" is ${quote(version)}. Give a whole number, and raise it to rebuild.`;
}

function findFile(id: string, { modules, folder, parent, complain }: EntryContext): string | undefined {
  if (/^[.~]|^[^@].*\.[cm]?[jt]s$/.test(id) || isAbsolute(id)) {
    const path = resolvePath(id, folder);
    const file = modules.resolve(path);
    if (!file) complain(`there is no plugin file at ${quote(path)}. Check the path.`);
    return file;
  }
  const file = modules.resolve(packageOf(id.toLowerCase()), parent) ?? modules.resolve(id, parent);
  if (file) return file;
  const meant = nearest(id.replace(packageOf(''), ''), modules.builtInNames);
  const builtIn = modules.builtInNames.length > 0 ? ` Built in: ${modules.builtInNames.join(', ')}.` : '';
  const fix = meant
    ? `Did you mean "${meant}"?`
    : `Install its package, or give the path of its file.${builtIn}`;
  complain(`there is no plugin named ${quote(id)}. ${fix}`);
  return undefined;
}

async function importPlugin(id: string, context: EntryContext): Promise<LoadedPlugin | undefined> {
  const file = findFile(id, context);
  if (!file) return undefined;
  try {
    const plugin = asPlugin(await context.modules.load(file));
    if (plugin) return { ...plugin, file };
    context.complain(`${quote(id)} is not a plugin. It must \`export default definePlugin({ … })\`.`);
  } catch (error) {
    context.complain(`${quote(id)} failed to load: ${describeLoadFailure(error)}`);
  }
  return undefined;
}

/** Loads one entry of `plugins`, or complains and gives nothing. */
export async function loadEntry(entry: unknown, context: EntryContext): Promise<LoadedPlugin | undefined> {
  const [target, given, ...extra] = Array.isArray(entry) ? (entry as unknown[]) : [entry];
  const options = given ?? {};
  const isName = typeof target === 'string' && target.trim() !== '';
  if (!(isName || asPlugin(target)) || !isPlainObject(options) || extra.length > 0) {
    context.complain(
      `${quote(entry)} is not a plugin. Write a name, [name, { options }] or an imported plugin.`,
    );
    return undefined;
  }
  const plugin = isName ? await importPlugin(target.trim(), context) : asPlugin(target);
  const fault = plugin && definitionFault(plugin.definition);
  if (fault) context.complain(fault);
  return plugin && !fault ? { ...plugin, options: { ...plugin.options, ...options } } : undefined;
}
