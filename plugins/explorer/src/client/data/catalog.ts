import { type Signal, signal } from '@preact/signals';
import type { ViewPlace } from '@starwake/core';
import type { Catalog, ColumnInfo, TableInfo, ViewInfo } from '../../catalog.js';

export type { Catalog, ColumnInfo, TableInfo, ViewInfo };

/** No page is drawn before it is loaded. */
export const catalog: Signal<Catalog | undefined> = signal<Catalog>();

export function allTables(): readonly TableInfo[] {
  return catalog.value?.tables ?? [];
}

export function tableNamed(name: string | undefined): TableInfo | undefined {
  return allTables().find((table) => table.name === name);
}

export function columnNamed({ columns }: TableInfo, name: string | undefined): ColumnInfo | undefined {
  return columns.find((column) => column.name === name);
}

export function viewsOn(place: ViewPlace): ViewInfo[] {
  return catalog.value?.views.filter(({ on }) => on === place) ?? [];
}

/** The path of a route of the view's plugin, from the API's root. */
export function routeOf({ mount }: ViewInfo, path: string): string {
  return `/${`${mount}/${path}`.split('/').filter(Boolean).join('/')}`;
}
