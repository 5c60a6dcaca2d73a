import { READY_JSON, toJsonText } from '../base/json.js';
import type { AnyRow } from '../tables/codec.js';
import type { Page } from '../tables/queries.js';
import type { RowReaders } from '../tables/row-readers.js';

/**
 * A page whose rows are decoded when `data` is first read. Most routes return a page untouched, and its JSON is then
 * written straight from the stored values.
 */
export function storedPage(
  stored: readonly AnyRow[],
  { decode, toJson }: RowReaders,
  next_cursor: string | null,
): Page<AnyRow> {
  let decoded: { rows: AnyRow[] } | undefined;
  const page = {
    get data(): AnyRow[] {
      return (decoded ??= { rows: stored.map(decode) }).rows;
    },
    set data(rows) {
      decoded = { rows };
    },
    next_cursor,
  };
  function readyJson(): string | undefined {
    if (decoded || Object.keys(page).join() !== 'data,next_cursor') return undefined;
    return `{"data":[${stored.map(toJson).join()}],"next_cursor":${toJsonText(page.next_cursor ?? null)}}`;
  }
  return Object.defineProperty(page, READY_JSON, { value: readyJson });
}
