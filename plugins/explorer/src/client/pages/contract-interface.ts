import { get, ifMissing } from '../data/api.js';
import { type Child, h } from '../dom.js';
import { abridge, formatTime } from '../format.js';
import { href, type Visit } from '../location.js';
import { badge, card } from '../parts/layout.js';
import { empty, withPlugin } from '../parts/states.js';
import { idLink } from '../parts/values.js';

interface Field {
  readonly name: string;
  readonly type: string;
}

type Named<Rest> = readonly (Rest & { readonly name: string; readonly doc?: string })[];

interface Interface {
  readonly functions: Named<{ inputs: Field[]; outputs: string[] }>;
  readonly events: Named<{ params: Field[] }>;
  readonly structs: Named<{ fields: Field[] }>;
  readonly unions: Named<{ cases: Named<{ types: string[] }> }>;
  readonly enums: Named<{ cases: [string, number][] }>;
}

interface Changes {
  readonly added: readonly string[];
  readonly removed: readonly string[];
  readonly changed: readonly { readonly from: string; readonly to: string }[];
}

interface Version {
  readonly version: number;
  readonly wasm_hash: string;
  readonly breaking: boolean;
  readonly observed_at: string;
  readonly event_id: string | null;
  readonly diff: (Record<'functions' | 'events' | 'types', Changes> & { summary: string[] }) | null;
}

function unknownInterface(): HTMLElement {
  return empty(
    'No interface is known',
    'The contract is out of scope, or its Wasm has not been read from an RPC.',
  );
}

function fields(list: readonly Field[]): Child {
  return list.map(({ name, type }, index) => [index > 0 && ', ', `${name}: `, h('span', 'literal', type)]);
}

function declaration({ name, doc }: { name: string; doc?: string }, ...rest: Child[]): HTMLElement {
  return h('li', '', h('code', '', h('strong', '', name), rest), !!doc && h('p', 'faint', doc));
}

function sections({ functions, events, structs, unions, enums }: Interface): [string, HTMLElement[]][] {
  const result = (outputs: string[]): Child =>
    outputs.length > 0 && [' → ', h('span', 'literal', outputs.join(', '))];
  const variant = ({ name, types }: { name: string; types: string[] }): string =>
    types.length > 0 ? `${name}(${types.join(', ')})` : name;
  const types = [
    ...structs.map((item) => declaration(item, ' { ', fields(item.fields), ' }')),
    ...unions.map((item) => declaration(item, ` = ${item.cases.map(variant).join(' | ')}`)),
    ...enums.map((item) => declaration(item, ` { ${item.cases.map((one) => one.join(' = ')).join(', ')} }`)),
  ];
  return [
    [
      'Functions',
      functions.map((item) => declaration(item, '(', fields(item.inputs), ')', result(item.outputs))),
    ],
    ['Events', events.map((item) => declaration(item, '(', fields(item.params), ')'))],
    ['Types', types],
  ];
}

export function interfaceTab({ query, signal }: Visit, id: string): Child {
  return withPlugin('specs', 'Interfaces', async () => {
    type Answer = { version: number; problem?: string | null; interface: Interface };
    const answer = await get<Answer>(`/contracts/${id}/interface`, { version: query.version }, signal).catch(
      ifMissing,
    );
    if (!answer) return unknownInterface();
    const cards = sections(answer.interface)
      .filter(([, items]) => items.length > 0)
      .map(([title, items]) =>
        card(title, h('ul', 'declarations', items), badge(`version ${answer.version}`)),
      );
    return cards.length > 0 ? h('div', 'stack', cards) : empty('It declares nothing', answer.problem);
  });
}

function difference({ diff }: Version): Child {
  if (!diff) return h('p', 'padded faint', 'The earliest version that is known.');
  const lines = [diff.functions, diff.events, diff.types].flatMap(({ added, removed, changed }) => [
    ...removed.map((text) => h('del', '', text)),
    ...changed.flatMap(({ from, to }) => [h('del', '', from), h('ins', '', to)]),
    ...added.map((text) => h('ins', '', text)),
  ]);
  if (lines.length > 0) return h('div', 'diff', lines);
  return h('p', 'padded faint', diff.summary.join('; ') || 'The code changed, and its interface did not.');
}

export function upgradesTab({ signal }: Visit, id: string): Child {
  return withPlugin('specs', 'Upgrades', async () => {
    const path = `/contracts/${id}/interface`;
    const history = await get<{ versions: Version[] }>(`${path}/history`, { limit: 200 }, signal).catch(
      ifMissing,
    );
    const cards = history?.versions.map((entry) =>
      card(
        h('a', { href: href(path, { version: entry.version }) }, `Version ${entry.version}`),
        difference(entry),
        entry.diff && (entry.breaking ? badge('breaking', 'bad') : badge('compatible', 'good')),
        h('code', { class: 'faint', title: entry.wasm_hash }, `wasm ${abridge(entry.wasm_hash, 6)}`),
        !!entry.event_id && idLink(entry.event_id),
        h('time', 'faint', `${formatTime(entry.observed_at)} UTC`),
      ),
    );
    return cards ? h('div', 'stack', cards) : unknownInterface();
  });
}
