import { catalog } from '../data/catalog.js';
import type { Table } from '../data/shapes.js';
import { type Child, h } from '../dom.js';
import { href } from '../location.js';
import { colourOf } from '../parts/colours.js';
import { badge, heading } from '../parts/layout.js';
import { later } from '../parts/states.js';

/** Descriptions mark code with backticks. */
export function prose(text: string | null | undefined): Child {
  return h(
    'span',
    '',
    text?.split('`').map((part, index) => (index % 2 ? h('code', '', part) : part)),
  );
}

export function tableCards(tables: readonly Table[]): HTMLElement {
  const cards = tables.map(({ name, plugin, description }) =>
    h(
      'a',
      { class: 'card entry row', href: href(`/tables/${name}`) },
      h('span', 'title', h('strong', '', name), badge(plugin ?? 'log', plugin ? colourOf(plugin) : '')),
      h('span', 'faint', prose(description)),
    ),
  );
  return h('div', 'gallery', cards);
}

export function tablesPage(): Child {
  return [
    heading('Tables', 'What the plugins have made of the log. Each table is also a REST route.'),
    later(async () => tableCards(await catalog())),
  ];
}
