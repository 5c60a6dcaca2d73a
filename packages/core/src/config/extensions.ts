import { messageOf } from '../base/errors.js';
import { check } from '../base/validation/check.js';
import { rowOptionsOf } from '../plugin/definition.js';
import type { ExtensionPoint } from '../plugin/extensions.js';
import type { PluginInstance, ResolvedPlugin } from './config.js';
import { ancestorsOf } from './instances.js';
import type { Problems } from './settings.js';

interface Place {
  readonly owner: PluginInstance;
  readonly point: ExtensionPoint;
}

interface Addition extends Place {
  readonly contributor: PluginInstance;
  readonly value: unknown;
}

/** A plugin's own points and those of its ancestors, by name. The nearest of a name counts. */
function placesOf(plugin: PluginInstance, all: readonly PluginInstance[]): Map<string, Place> {
  const places = [plugin, ...ancestorsOf(plugin, all)].flatMap((owner) =>
    (owner.declared.extensionPoints ?? []).map((point) => [point.name, { owner, point }] as const),
  );
  return new Map(places.reverse());
}

function additionsOf(
  contributor: PluginInstance,
  all: readonly PluginInstance[],
  problems?: Problems,
): Addition[] {
  const places = placesOf(contributor, all);
  const additions: Addition[] = [];
  const complain = (message: string): void => problems?.add(['plugins', contributor.name], message);
  function add({ name }: ExtensionPoint, ...values: readonly unknown[]): void {
    const place = places.get(name);
    if (!place)
      return complain(`it adds to ${name}, so it must require the plugin that has that extension point.`);
    for (const value of values) {
      for (const { path, message } of check(value, place.point.schema).mistakes)
        complain(
          `what it adds to ${name} is invalid: ${[path.join('.'), message].filter(Boolean).join(': ')}`,
        );
      additions.push({ ...place, contributor, value });
    }
  }
  try {
    contributor.declared.extend?.({ options: contributor.options, add });
  } catch (error) {
    complain(`it failed in extend: ${messageOf(error)}`);
  }
  return additions;
}

/** Runs each plugin's `extend`, and gives each plugin the lists that it may read. */
export function withExtensions(plugins: readonly PluginInstance[], problems?: Problems): ResolvedPlugin[] {
  // By name, so that the order of a config's plugins changes no row.
  const all = plugins
    .toSorted((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((plugin) => additionsOf(plugin, plugins, problems));
  return plugins.map((plugin) => {
    const extensions = new Map<string, { plugin: string; value: unknown }[]>();
    const contributors = new Set<PluginInstance>();
    for (const [name, { owner, point }] of placesOf(plugin, plugins)) {
      const added = all.filter((addition) => addition.owner === owner && addition.point === point);
      const own = added.filter(({ contributor }) => contributor === owner);
      const foreign = added.filter(({ contributor }) => contributor !== owner);
      extensions.set(
        name,
        [...own, ...foreign].map(({ contributor, value }) => ({ plugin: contributor.name, value })),
      );
      if (point.schema.affectsRows !== false)
        for (const { contributor } of foreign) contributors.add(contributor);
    }
    return {
      ...plugin,
      ancestors: ancestorsOf(plugin, plugins),
      extensions,
      contributors: [...contributors].map(({ declared, options }) => [
        declared.name,
        declared.version,
        rowOptionsOf(declared, options),
      ]),
    };
  });
}
