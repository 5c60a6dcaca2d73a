import type { Table } from '../tables/table.js';

/**
 * Where the explorer puts a view.
 * - `menu`: a page of its own.
 * - `account`, `contract`: a tab on that page. `transaction`: a section of that page.
 * - `search`: a kind of search result.
 * - `table`: nowhere. It sets the usual `columns` and `order` of its table.
 * - `tokens`: nowhere. Its table gives the `name`, `symbol` and `decimals` of the token in the `match` column.
 * - `api`: a link to `route`, on the page that lists the API.
 */
export type ViewPlace =
  'menu' | 'account' | 'contract' | 'transaction' | 'search' | 'table' | 'tokens' | 'api';

/** Something that a plugin adds to the explorer. It has no effect while the explorer is off. */
export interface View {
  readonly on: ViewPlace | readonly ViewPlace[];
  /** It also gives the address: "Top tippers" is at `top-tippers`. */
  readonly title?: string;
  readonly description?: string;
  /** A public table of this plugin, or of one that it requires. */
  readonly table?: Table;
  /** A row is shown if any of these columns holds the page's address or hash, or the searched text. */
  readonly match?: readonly string[];
  /** Values that the rows must have, as JSON: `{ status: 'open' }`. */
  readonly where?: Readonly<Record<string, unknown>>;
  /** The columns to show, the most important first. */
  readonly columns?: readonly string[];
  /** A column, with a leading `-` to descend. */
  readonly order?: string;
  /** A chart above the rows, in the terms of an aggregate: `{ by: 'at:day', measure: 'sum:amount' }`. */
  readonly chart?: { readonly by: string; readonly measure?: string };
  /** A route of this plugin that gives the pages of rows. `:id` stands for the page's address or hash. */
  readonly route?: string;
  /** Shown when that route answers `complete: false`. */
  readonly ifIncomplete?: string;
  /** A JavaScript file that draws the view in the browser, where a table is not enough. Anyone can download it. */
  readonly module?: URL;
  /** Which of that file's exports draws it. Default: `default`. */
  readonly component?: string;
}

/** A view of an enabled plugin. Its `table` is the one that the plugin has under its `tablePrefix`. */
export interface PluginView extends View {
  /** The name that the plugin runs under. */
  readonly plugin: string;
  /** Whether `as` gave it that name. */
  readonly isRenamed: boolean;
  /** Where the plugin's routes sit. */
  readonly mount: string;
  /** The names that its own tables are served under, by their declared names. */
  readonly tableNames: Readonly<Record<string, string>>;
}
