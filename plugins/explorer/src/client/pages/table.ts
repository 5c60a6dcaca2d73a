import { get, urlOf } from '../data/api.js';
import { defaultOrder, tableNamed } from '../data/catalog.js';
import { follow } from '../data/live.js';
import type { Column, Page, Row, Table } from '../data/shapes.js';
import { type Child, fill, h } from '../dom.js';
import { abridge } from '../format.js';
import { changed, type Query, redraw, type Visit } from '../location.js';
import { button, card, form, heading, pager } from '../parts/layout.js';
import { alignmentOf, rowGrid } from '../parts/rows.js';
import { empty, later } from '../parts/states.js';
import { prose } from './tables.js';

const operators = { eq: '=', ne: '≠', gt: '>', gte: '≥', lt: '<', lte: '≤', in: 'one of', null: 'is null' };
const hints: Readonly<Record<string, string>> = {
  amount: "In the token's smallest unit",
  timestamp: '2026-01-31T12:00:00Z',
  boolean: 'true or false',
};

function select(label: string, options: readonly (readonly [string, string])[]): HTMLSelectElement {
  return h(
    'select',
    { 'aria-label': label },
    options.map(([value, text]) => h('option', { value }, text)),
  );
}

function filterForm(visit: Visit, { columns }: Table, filters: Query): Child {
  const column = select(
    'Column',
    columns.map(({ name }) => [name, name]),
  );
  const operator = select('Comparison', Object.entries(operators));
  const value = h('input', { id: 'filter-value', 'aria-label': 'Value', required: true });
  const hint = (): void => {
    const { kind = '', values } = columns[column.selectedIndex] ?? {};
    value.placeholder =
      operator.value === 'null' ? 'true or false' : (values?.join(', ') ?? hints[kind] ?? 'Value');
  };
  hint();
  column.onchange = operator.onchange = hint;
  const add = (): string =>
    (location.hash = changed(visit, { [`${column.value}.${operator.value}`]: value.value.trim() }));
  const chips = Object.entries(filters).map(([key, given]) => {
    const [name, comparison = 'eq'] = key.split('.');
    const text = `${name} ${operators[comparison as 'eq'] ?? comparison} ${abridge(String(given), 20)} ✕`;
    return h(
      'a',
      { class: 'badge series-0', title: 'Remove', href: changed(visit, { [key]: undefined }) },
      text,
    );
  });
  return form(add, column, operator, value, h('button', '', 'Add filter'), chips);
}

function sortableHead(visit: Visit, order: string | undefined, column: Column): Child {
  const { name, kind, description } = column;
  const sort = order === name ? 'ascending' : order === `-${name}` && 'descending';
  const target = changed(visit, { order: sort === 'descending' ? name : `-${name}` });
  const label = kind === 'json' ? name : h('a', { href: target }, name);
  return h('th', { class: alignmentOf(column), title: description, 'aria-sort': sort }, label);
}

/** Rows do not move under a reader. The first change only offers a refresh. */
function changeNotice(name: string, filters: Query, signal: AbortSignal): HTMLElement {
  const notice = h('span', { role: 'status' });
  const noticed = new AbortController();
  function changed(): void {
    noticed.abort();
    fill(notice, button('Rows have changed: refresh', redraw));
  }
  void follow(urlOf(`/stream/tables/${name}`, filters), AbortSignal.any([signal, noticed.signal]), {
    opened: () => fill(notice, h('span', 'pulse good', 'Watching')),
    received: changed,
    removed: changed,
  });
  return notice;
}

export function tablePage(visit: Visit, name: string): Child {
  return later(async () => {
    const table = await tableNamed(name);
    if (!table)
      return empty(
        `There is no public table ${name}`,
        h('a', { href: '#/tables' }, 'See those that there are.'),
      );
    const { order = defaultOrder(table), after, limit, ...filters } = visit.query;
    const [path, query] = [`/tables/${name}`, { ...filters, order, after, limit }];
    const rows = later(async () => {
      const { data, next_cursor } = await get<Page<Row>>(path, query, visit.signal);
      if (data.length > 0) {
        const head = (column: Column): Child => sortableHead(visit, order, column);
        return [await rowGrid(table.columns, data, head), pager(visit, next_cursor)];
      }
      return Object.keys(filters).length > 0
        ? empty('No row matches', 'Remove a filter to see more.')
        : empty('No rows yet', 'They appear when a contract in scope emits an event that the plugin reads.');
    });
    const actions = [
      table.streams && changeNotice(name, filters, visit.signal),
      h('a', { href: urlOf(path, query) }, 'JSON'),
    ];
    return h(
      'div',
      'stack',
      heading(name, prose(table.description)),
      card('Rows', [filterForm(visit, table, filters), rows], actions),
    );
  });
}
