import {
  type HandlerContext,
  isList,
  isRecord,
  type Json,
  type NewRow,
  type Row,
  shape,
  toJson,
  toValue,
} from '@starwake/core';
import { xdr } from '@stellar/stellar-sdk';
import type { data, keys, state, tables } from './tables.js';
import { INSTANCE, sha256, type Target, type TargetRef, toBase64 } from './targets.js';

const MAX_NAME_LENGTH = 200;

/** When a value was written, and through which ledger it is known to have held. */
export interface Span {
  readonly ledger: number;
  readonly exact_through: number;
}

const decode = (base64: string): xdr.ScVal => xdr.ScVal.fromXdr(base64, 'base64');

/** `Admin` for a Symbol or a bare variant, `Reserve(1)` for a variant with values, and otherwise JSON. */
function nameOf(key: xdr.ScVal): string {
  const value = toValue(key);
  const [first, ...rest] = isList(value) ? value : [value];
  const spell = (part: Json): string => (typeof part === 'string' ? part : JSON.stringify(part));
  if (typeof first !== 'string') return spell(toJson(value));
  return rest.length === 0 ? first : `${first}(${rest.map(toJson).map(spell).join(', ')})`;
}

/** One row for each key. An empty snapshot has one too, or the snapshot before it would pass for the latest. */
function stateRows(contract_id: string, span: Span, content: string | null): NewRow<typeof state>[] {
  const storage = content === null ? null : decode(content);
  const entries = storage?.type === 'scvMap' ? (storage.map ?? []) : [];
  const common = { contract_id, ...span };
  if (entries.length === 0)
    return [{ ...common, key: '', value: null, raw_key: '', raw_value: '', position: 0 }];

  const taken = new Set(['']);
  return entries.map(({ key, val }, position) => {
    const raw_key = toBase64(key);
    let name = nameOf(key);
    // Different keys can read alike, as a Symbol and a String do, and one can be longer than an index allows.
    if (name.length > MAX_NAME_LENGTH || taken.has(name))
      name = `${[...name].slice(0, 64).join('')}#${sha256(raw_key).slice(0, 16)}`;
    while (taken.has(name)) name += '#';
    taken.add(name);
    return { ...common, key: name, value: toJson(toValue(val)), raw_key, raw_value: toBase64(val), position };
  });
}

/** A snapshot's rows as the Map that they came from. */
export function storageOf(rows: readonly Row<typeof state>[]): Json {
  const entries = rows
    .filter(({ raw_key }) => raw_key !== '')
    .sort((a, b) => a.position - b.position)
    .map(({ raw_key, raw_value }) => new xdr.ScMapEntry({ key: decode(raw_key), val: decode(raw_value) }));
  return toJson(toValue(xdr.ScVal.scvMap(entries)));
}

function dataRow(target: Target, span: Span, content: string | null): NewRow<typeof data> {
  const { contract_id, key_hash, durability, label } = target;
  const key = decode(target.raw_key);
  const [symbol, holder] = shape.items(key) ?? [];
  const value = content === null ? null : toValue(decode(content));
  const amount = content === null ? 0n : isRecord(value) ? value.amount : value;
  return {
    ...{ contract_id, key_hash, durability, label, ...span },
    holder: shape.address(holder) ?? contract_id,
    key: toValue(symbol as xdr.ScVal) as string,
    decoded_key: toJson(toValue(key)),
    value: toJson(value),
    raw_value: content ?? '',
    amount: typeof amount === 'bigint' || typeof amount === 'number' ? BigInt(amount) : null,
  };
}

type Db = HandlerContext<typeof tables>['db'];
type Followed = Row<typeof keys>;

/** What an RPC said of an entry. */
export interface Reading {
  readonly readAt: number;
  /** The ledger that last wrote it. For an entry that is gone, the ledger of the read. */
  readonly ledger: number;
  readonly content: string | null;
  /** Set for a temporary entry that the RPC showed although its life had ended. */
  readonly expiredAfter?: number;
}

function digestOf(content: string | null): string {
  return content === null ? 'gone' : sha256(content).slice(0, 32);
}

export function newFollowed(target: Target): Followed {
  return { ...target, due_ledger: null, ledger: null, digest: null, earlier_digest: null };
}

async function follow(db: Db, { id, target }: TargetRef): Promise<Followed> {
  return (await db.keys.get(id)) ?? newFollowed(target());
}

function writeSnapshot(db: Db, followed: Followed, span: Span, content: string | null): void {
  if (followed.key_hash !== INSTANCE) return db.data.upsert(dataRow(followed, span, content));
  for (const row of stateRows(followed.contract_id, span, content)) db.state.upsert(row);
}

/** Has the entry read once the plugin has caught up, unless a source shows its change first. */
export async function markDue(db: Db, ref: TargetRef, ledger: number): Promise<void> {
  const followed = await follow(db, ref);
  const isCovered = ledger <= Math.max(followed.due_ledger ?? 0, followed.ledger ?? 0);
  if (!isCovered) db.keys.upsert({ ...followed, due_ledger: ledger });
}

export async function recordChange(
  db: Db,
  ref: TargetRef,
  ledger: number,
  content: string | null,
): Promise<void> {
  // The change knows its entry, where an event could only say which one it took it to be.
  const followed = { ...(await follow(db, ref)), ...ref.target() };
  const digest = digestOf(content);
  const span = { ledger, exact_through: ledger };
  if ((followed.due_ledger ?? Infinity) <= ledger) followed.due_ledger = null;

  if (ledger > (followed.ledger ?? 0)) {
    const isNew = digest !== followed.digest;
    if (isNew) writeSnapshot(db, followed, span, content);
    return db.keys.upsert(isNew ? { ...followed, ledger, digest } : followed);
  }
  // A read of the present has run ahead of the changes, which now fill in the history before it.
  if (ledger < (followed.ledger ?? 0) && digest !== followed.earlier_digest)
    writeSnapshot(db, followed, span, content);
  db.keys.upsert({ ...followed, earlier_digest: digest });
}

/** Whether a reading is a change. An entry that was never seen cannot go. */
export function hasChanged(
  followed: Pick<Followed, 'ledger' | 'digest'>,
  { ledger, content }: Reading,
): boolean {
  return ledger > (followed.ledger ?? 0) && digestOf(content) !== (followed.digest ?? digestOf(null));
}

export async function recordReading(db: Db, ref: TargetRef, reading: Reading): Promise<void> {
  const followed = { ...(await follow(db, ref)) };
  const { ledger, readAt, content, expiredAfter = readAt } = reading;
  if ((followed.due_ledger ?? Infinity) <= readAt) followed.due_ledger = null;
  if (!hasChanged(followed, reading)) return db.keys.upsert(followed);
  writeSnapshot(db, followed, { ledger, exact_through: Math.max(ledger, expiredAfter) }, content);
  db.keys.upsert({ ...followed, ledger, digest: digestOf(content), earlier_digest: null });
}
