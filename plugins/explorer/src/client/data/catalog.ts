import { get } from './api.js';
import type { Page, Table } from './shapes.js';

let loading: Promise<readonly Table[]> | undefined;

/** The public tables. They change only with a restart, so one answer serves every page. */
export function catalog(): Promise<readonly Table[]> {
  return (loading ??= get<Page<Table>>('/tables').then(
    ({ data }) => data,
    (error: unknown) => {
      loading = undefined;
      throw error;
    },
  ));
}

export async function tableNamed(name: string): Promise<Table | undefined> {
  return (await catalog()).find((table) => table.name === name);
}

export async function hasPlugin(name: string): Promise<boolean> {
  return (await catalog()).some(({ plugin }) => plugin === name);
}

/** The newest or largest first, where an index says what that is. */
export function defaultOrder({ primary_key, indexes }: Table): string | undefined {
  const descending = indexes.find(({ columns }) => columns.length === 1 && columns[0]?.startsWith('-'));
  return descending?.columns[0] ?? (primary_key[0] === 'event_id' ? '-event_id' : undefined);
}
