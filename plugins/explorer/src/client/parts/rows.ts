import type { Column, Row } from '../data/shapes.js';
import { loadTokens } from '../data/tokens.js';
import { type Child, h } from '../dom.js';
import { abridge, formatTime } from '../format.js';
import { pathOf } from '../identifiers.js';
import { colourOf } from './colours.js';
import { badge, grid } from './layout.js';
import { amount, idLink, ledgerLink, summary, tree } from './values.js';

const SHOWN_CHARACTERS = 48;

export function alignmentOf({ kind }: Column): string {
  return ['amount', 'integer', 'serial'].includes(kind) ? 'right' : '';
}

/** All that is known of a column is its declaration, so this serves any plugin's table. */
function cell({ name, kind, token, values }: Column, row: Row): Child {
  const value = row[name] ?? null;
  if (value === null) return h('span', 'faint', '–');
  if (typeof value === 'object') return folded(summary(value), () => tree(value));
  const text = String(value);
  if (kind === 'amount') return amount(text, token && row[token]);
  if (kind === 'timestamp') return h('time', { datetime: text, title: 'UTC' }, formatTime(text));
  if (kind === 'integer' && /(^|_)ledger$/.test(name)) return ledgerLink(Number(value));
  if (typeof value === 'boolean') return badge(text, value ? 'good' : '');
  if (values) return badge(text, colourOf(text));
  const path = pathOf(text);
  if (path && (!path.startsWith('/transactions') || /tx|transaction/.test(name))) return idLink(text);
  if (text.length <= SHOWN_CHARACTERS) return h('bdi', '', text);
  return folded(h('bdi', '', abridge(text, 24, 6)), () => h('bdi', '', text));
}

function folded(short: Child, whole: () => Child): HTMLElement {
  const details = h('details', 'folded', h('summary', '', short));
  details.addEventListener('toggle', () => details.append(h('div', '', whole())), { once: true });
  return details;
}

export async function rowGrid(
  columns: readonly Column[],
  rows: readonly Row[],
  head = (column: Column): Child => h('th', alignmentOf(column), column.name),
): Promise<HTMLElement> {
  await loadTokens(rows.flatMap((row) => Object.values(row)));
  return grid(
    columns.map(head),
    rows.map((row) => columns.map((column) => h('td', alignmentOf(column), cell(column, row)))),
  );
}

/** Some of a table's columns, in this order. */
export function pick(columns: readonly Column[] | undefined, names: readonly string[]): Column[] {
  return names.flatMap((name) => columns?.find((column) => column.name === name) ?? []);
}
