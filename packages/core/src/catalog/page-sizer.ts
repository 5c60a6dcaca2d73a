import { memoryOf } from '../base/memory.js';

/** Each stream holds a page for as long as its client takes to read it. */
const PAGE_BYTES = 2 ** 20;
const GROWTH = 1.25;

interface Page {
  readonly items: readonly { readonly at: number; readonly row: object }[];
  readonly reached: number;
}

/** Keeps the pages of one table's streams small in memory, however large its rows are. */
export class PageSizer {
  /** How many to read next. It follows the rows' size, so that few are read only to be left out. */
  rows: number;

  constructor(private readonly mostRows: number) {
    this.rows = mostRows;
  }

  /** Ends a page with the row that fills it. */
  fit<Given extends Page>(page: Given): Given {
    let bytes = 0;
    const count = page.items.findIndex(({ row }) => (bytes += memoryOf(row)) > PAGE_BYTES) + 1;
    this.rows = count || Math.min(this.mostRows, Math.ceil(this.rows * GROWTH));
    const last = page.items[count - 1];
    return last ? { ...page, items: page.items.slice(0, count), reached: last.at } : page;
  }
}
