import { READY_JSON, toJsonText } from '../base/json.js';
import type { AnyRow } from '../tables/codec.js';
import type { Page } from '../tables/queries.js';
import type { RowReaders } from '../tables/row-readers.js';

const SOURCE = Symbol('stored rows');

interface StoredPage extends Page<AnyRow> {
  readonly [SOURCE]: {
    readonly stored: readonly AnyRow[];
    readonly readers: RowReaders;
    decoded?: { rows: AnyRow[] };
  };
}

// One for all pages. V8 keeps accessors in its old generation, so a page's own would keep its rows from dying young.
const DATA = {
  enumerable: true,
  configurable: true,
  get(this: StoredPage): AnyRow[] {
    const source = this[SOURCE];
    return (source.decoded ??= { rows: source.stored.map(source.readers.decode) }).rows;
  },
  set(this: StoredPage, rows: AnyRow[]): void {
    this[SOURCE].decoded = { rows };
  },
};

function readyJson(this: StoredPage): string | undefined {
  const { stored, readers, decoded } = this[SOURCE];
  if (decoded || Object.keys(this).join() !== 'data,next_cursor') return undefined;
  return `{"data":[${stored.map(readers.toJson).join()}],"next_cursor":${toJsonText(this.next_cursor ?? null)}}`;
}

/**
 * A page whose rows are decoded when `data` is first read. Most routes return a page untouched, and its JSON is then
 * written straight from the stored values.
 */
export function storedPage(
  stored: readonly AnyRow[],
  readers: RowReaders,
  next_cursor: string | null,
): Page<AnyRow> {
  const page = Object.defineProperty({}, 'data', DATA) as Page<AnyRow>;
  page.next_cursor = next_cursor;
  Object.defineProperty(page, SOURCE, { value: { stored, readers } });
  return Object.defineProperty(page, READY_JSON, { value: readyJson });
}
