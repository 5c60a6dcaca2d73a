import type { HandlerContext, Row } from '@starwake/core';
import { dataRow, type Span, stateRows } from './rows.js';
import type { keys, tables } from './tables.js';
import { INSTANCE, type Mention, sha256 } from './targets.js';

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

async function follow(db: Db, { id, target }: Mention): Promise<Followed> {
  return (
    (await db.keys.get(id)) ?? {
      ...target(),
      due_ledger: null,
      ledger: null,
      digest: null,
      earlier_digest: null,
    }
  );
}

function writeSnapshot(db: Db, followed: Followed, span: Span, content: string | null): void {
  if (followed.key_hash !== INSTANCE) return db.data.upsert(dataRow(followed, span, content));
  for (const row of stateRows(followed.contract_id, span, content)) db.state.upsert(row);
}

/** Has the entry read once the plugin has caught up, unless a source shows its change first. */
export async function markDue(db: Db, mention: Mention, ledger: number): Promise<void> {
  const followed = await follow(db, mention);
  const isCovered = ledger <= Math.max(followed.due_ledger ?? 0, followed.ledger ?? 0);
  if (!isCovered) db.keys.upsert({ ...followed, due_ledger: ledger });
}

export async function recordChange(
  db: Db,
  mention: Mention,
  ledger: number,
  content: string | null,
): Promise<void> {
  // The change knows its entry, where an event could only say which one it took it to be.
  const followed = { ...(await follow(db, mention)), ...mention.target() };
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
export function isNews(followed: Pick<Followed, 'ledger' | 'digest'>, { ledger, content }: Reading): boolean {
  return ledger > (followed.ledger ?? 0) && digestOf(content) !== (followed.digest ?? digestOf(null));
}

export async function recordReading(db: Db, mention: Mention, reading: Reading): Promise<void> {
  const followed = { ...(await follow(db, mention)) };
  const { ledger, readAt, content, expiredAfter = readAt } = reading;
  if ((followed.due_ledger ?? Infinity) <= readAt) followed.due_ledger = null;
  if (!isNews(followed, reading)) return db.keys.upsert(followed);
  writeSnapshot(db, followed, { ledger, exact_through: Math.max(ledger, expiredAfter) }, content);
  db.keys.upsert({ ...followed, ledger, digest: digestOf(content), earlier_digest: null });
}
