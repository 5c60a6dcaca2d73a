import { createHash } from 'node:crypto';
import { toJsonText } from '../base/json.js';
import { onlyAdds, shapeOf } from '../catalog/generations.js';
import type { HostedPlugin } from '../host/hosted-plugin.js';
import { derivedTablesOf, rowOptionsOf } from '../plugin/definition.js';
import type { Table } from '../tables/table.js';

export function digest(value: unknown): string {
  return createHash('sha256').update(toJsonText(value)).digest('hex').slice(0, 16);
}

/** Sorts keys, so that reordering a config changes nothing. A function's text says too little of what it does to count. */
function canonical(value: unknown): unknown {
  if (typeof value === 'function') return 'function';
  if (Array.isArray(value)) return value.map(canonical);
  if (typeof value !== 'object' || value === null || value instanceof Date) return value;
  const entries = Object.entries(value).filter(([, field]) => field !== undefined);
  return entries.sort(([a], [b]) => (a < b ? -1 : 1)).map(([key, field]) => [key, canonical(field)]);
}

/** Equal for code that writes the same rows. Stored, so a change to this recipe would rebuild every table. */
export function fingerprintOf(
  { definition, services, resolved }: HostedPlugin,
  derived = derivedTablesOf(definition),
): string {
  const options = { ...rowOptionsOf(definition, services.options), contracts: undefined };
  const tables = derived.map((table) => [table.name, shapeOf(table)]);
  return digest(
    canonical([definition.version, options, Object.fromEntries(tables), ...resolved.contributors]),
  );
}

/** Whether the code differs from that of a build only by new tables, and columns that rows can do without. */
export function onlyAddsTo(plugin: HostedPlugin, fingerprint: string, live: readonly Table[]): boolean {
  const declared = derivedTablesOf(plugin.definition);
  return (
    fingerprintOf(plugin, [...live]) === fingerprint &&
    live.every((old) => declared.some((table) => table.name === old.name && onlyAdds(old, table)))
  );
}
