import { get, ifMissing } from '../data/api.js';
import { isRecord, type Json } from '../data/shapes.js';
import { loadTokens, tokenOf } from '../data/tokens.js';
import { type Child, h } from '../dom.js';
import { changed, type Visit } from '../location.js';
import { badge, card, form, grid, pager } from '../parts/layout.js';
import { empty, later, withPlugin } from '../parts/states.js';
import { amount, ledgerLink, summary, tree } from '../parts/values.js';

interface Storage {
  readonly versions: readonly { readonly ledger: number; readonly storage: Json }[];
  readonly exact: boolean;
}

interface Entry {
  readonly key: Json;
  readonly value: Json;
  readonly durability: string;
  readonly ledger: number;
}

/** A map whose keys are not all text comes as a list of pairs. */
function storageView(storage: Json): Child {
  const pairs = Array.isArray(storage) ? (storage as readonly Json[]).filter(isRecord) : [];
  if (pairs.length === 0 || !pairs.every((item) => 'key' in item)) return h('div', 'padded', tree(storage));
  const rows = pairs.map(({ key = null, val = null }) => [summary(key), tree(val, 1)]);
  return grid(['Key', 'Value'], rows);
}

function instanceStorage(visit: Visit, id: string): HTMLElement {
  const { ledger } = visit.query;
  const input = h('input', {
    id: 'as-of',
    value: ledger,
    placeholder: 'As of ledger',
    'aria-label': 'As of ledger',
  });
  const body = later(async () => {
    const answer = await get<Storage>(`/contracts/${id}/state`, { ledger }, visit.signal).catch(ifMissing);
    const snapshot = answer?.versions[0];
    if (!snapshot)
      return empty('No snapshot', 'Storage is read once the contract is in scope and has been touched.');
    const certainty = answer.exact ? badge('exact', 'good') : badge('may have changed unseen', 'warn');
    return [
      h('p', 'padded faint', 'Written in ledger ', ledgerLink(snapshot.ledger), ' ', certainty),
      storageView(snapshot.storage),
    ];
  });
  const show = (): string => (location.hash = changed(visit, { ledger: input.value.trim() }));
  return card('Instance storage', [form(show, input, h('button', '', 'Show')), body]);
}

function valueOf({ key, value }: Entry, id: string): Child {
  const units = isRecord(value) ? value.amount : value;
  const isBalance = tokenOf(id) && Array.isArray(key) && key[0] === 'Balance';
  return isBalance && typeof units === 'string' && /^-?\d+$/.test(units) ? amount(units, id) : tree(value, 2);
}

async function entries(visit: Visit, id: string): Promise<Child> {
  type Answer = { keys: Entry[]; next_cursor: string | null };
  const query = { limit: 50, after: visit.query.after };
  const answer = await get<Answer>(`/contracts/${id}/data`, query, visit.signal).catch(ifMissing);
  if (!answer)
    return empty('No entries', "Balances and the keys of the plugin's templates appear as they change.");
  await loadTokens([id]);
  const rows = answer.keys.map((entry) => [
    summary(entry.key),
    valueOf(entry, id),
    entry.durability,
    ledgerLink(entry.ledger),
  ]);
  return [grid(['Key', 'Value', 'Durability', 'Ledger'], rows), pager(visit, answer.next_cursor)];
}

export function stateTab(visit: Visit, id: string): Child {
  return withPlugin('state', 'Snapshots', async () =>
    h(
      'div',
      'stack',
      instanceStorage(visit, id),
      card(
        'Latest entries',
        later(() => entries(visit, id)),
      ),
    ),
  );
}
