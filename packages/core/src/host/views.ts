import type { PluginInstance } from '../config/config.js';
import { tablesOf } from '../plugin/definition.js';
import type { PluginView } from '../plugin/views.js';

/** A plugin's views, pointed at the tables and routes of this instance. */
export function viewsOf({ name, declared, definition, mount, tableNames }: PluginInstance): PluginView[] {
  return (declared.views ?? []).map((view) => ({
    ...view,
    table: view.table && tableNames.of(view.table),
    plugin: name,
    isRenamed: name !== declared.name,
    mount: mount ?? definition.mount ?? name,
    tableNames: Object.fromEntries(
      tablesOf(declared).map((table) => [table.name, tableNames.of(table).name]),
    ),
  }));
}
