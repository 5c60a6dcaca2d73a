import { dirname } from 'node:path';
import { splitList } from '../validation/tidy.js';
import type { Folders } from './complete.js';
import type { Modules } from './modules.js';
import { type EntryContext, type LoadedPlugin, loadEntry } from './plugin-entry.js';
import type { Problems } from './problems.js';

export interface PluginChoice {
  /** The file's `plugins`. */
  readonly listed: unknown;
  /** Names from a flag or a variable, which replace the list but keep the options that it gives. */
  readonly chosen: unknown;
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

function named(plugins: readonly LoadedPlugin[], name: unknown): LoadedPlugin | undefined {
  return plugins.find((plugin) => plugin.definition.name === name);
}

/** An entry that is among `known`, by the name given or the name that it turns out to have, is that one. */
async function findOrLoad(
  entry: unknown,
  known: readonly LoadedPlugin[],
  context: EntryContext,
): Promise<LoadedPlugin | undefined> {
  const plugin = named(known, entry) ?? (await loadEntry(entry, context));
  const twin = named(known, plugin?.definition.name);
  return plugin && twin ? { ...plugin, options: twin.options } : plugin;
}

async function loadList(
  list: unknown,
  known: readonly LoadedPlugin[],
  folder: string,
  { modules, problems }: Omit<ListContext, 'problems'> & { problems?: Problems },
): Promise<LoadedPlugin[]> {
  const plugins: LoadedPlugin[] = [];
  for (const [at, entry] of entriesOf(list).entries()) {
    const complain = (message: string): void => problems?.add(['plugins', String(at)], message);
    const plugin = await findOrLoad(entry, known, { modules, folder, complain });
    if (!plugin) continue;
    const { name } = plugin.definition;
    if (named(plugins, name))
      complain(`"${name}" is listed twice. Keep one entry, with all of its contracts.`);
    else plugins.push(plugin);
  }
  return plugins;
}

/** Adds what the plugins require, and puts each plugin after its requirements. */
async function inDependencyOrder(
  enabled: readonly LoadedPlugin[],
  listed: readonly LoadedPlugin[],
  { modules, folders, problems }: ListContext,
): Promise<LoadedPlugin[]> {
  const ordered: LoadedPlugin[] = [];
  async function visit(plugin: LoadedPlugin, trail: readonly string[]): Promise<void> {
    const { name, requires = [] } = plugin.definition;
    const complain = (message: string): void => problems.add(['plugins', name, 'requires'], message);
    if (trail.includes(name)) {
      const cycle = [...trail.slice(trail.indexOf(name)), name].join(' → ');
      return complain(`these plugins require each other: ${cycle}. Remove one of the requirements.`);
    }
    if (named(ordered, name)) return;
    const folder = plugin.file ? dirname(plugin.file) : folders.config;
    const known = [...enabled, ...ordered, ...listed];
    for (const entry of requires) {
      const required = await findOrLoad(entry, known, { modules, folder, parent: plugin.file, complain });
      if (required) await visit(named(known, required.definition.name) ?? required, [...trail, name]);
    }
    ordered.push(plugin);
  }
  for (const plugin of enabled) await visit(plugin, []);
  return ordered;
}

export async function loadPlugins(choice: PluginChoice, context: ListContext): Promise<LoadedPlugin[]> {
  const { modules, folders, problems } = context;
  const isReplaced = choice.chosen !== undefined;
  // A broken entry does no harm in a list that has been replaced.
  const listed = await loadList(
    choice.listed,
    [],
    folders.config,
    isReplaced ? { modules, folders } : context,
  );
  const enabled = isReplaced ? await loadList(choice.chosen, listed, folders.cwd, context) : [...listed];
  for (const entry of choice.extra) {
    const complain = (message: string): void => problems.add(['plugin'], message);
    const plugin = await findOrLoad(entry, [...enabled, ...listed], {
      modules,
      folder: folders.cwd,
      complain,
    });
    if (plugin && !named(enabled, plugin.definition.name)) enabled.push(plugin);
  }
  return inDependencyOrder(enabled, listed, context);
}
