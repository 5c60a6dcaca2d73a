import { createHash } from 'node:crypto';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { HttpError, StarwakeError } from '../base/errors.js';
import { type Change, type Database, type FollowQuery, isFollowable } from '../plugin/database.js';
import { events } from '../plugin/log-tables.js';
import type { Row, Table } from '../tables/table.js';

interface Position {
  /** Names one build of one table of one database, within which `seq` only rises. */
  readonly epoch: string;
  readonly seq: number;
}

const PAGE_ROWS = 250;
/** Rows that one query may pass over, so that a filter that seldom matches holds nothing up. */
const WINDOW_ROWS = 20_000;

/** Reads tables in `seq` order, at the pace of each reader, so that nothing is ever queued. */
export class Follower {
  /** The end of each table since the last commit, which all of its readers share. */
  private readonly heads = new Map<string, Promise<Position>>();

  constructor(
    private readonly database: Pick<Database, 'table' | 'status' | 'onCommit'>,
    private readonly databaseId: string,
    private readonly pluginOf: (table: Table) => string | null | undefined,
  ) {}

  async *follow<T extends Table>(table: T, query: FollowQuery<T>): AsyncGenerator<Change<T>, void> {
    refuseDurable(table);
    const { signal } = query;
    let wake = (): void => undefined;
    const nudge = (): void => {
      this.heads.delete(table.name);
      wake();
    };
    const detach = this.database.onCommit(nudge);
    signal.addEventListener('abort', nudge);
    try {
      this.heads.delete(table.name);
      const start = await this.headOf(table);
      let position = startOf(query.after, start);
      yield { type: 'position', cursor: cursorOf(position) };
      // Gaps up to here need no reset: the reader has had one, or has asked for whatever is held.
      let excused = position.seq === 0 ? start.seq : 0;
      while (!signal.aborted) {
        // Made before the read, so that a commit during the read is not slept through.
        const committed = new Promise<void>((resolve) => (wake = resolve));
        const head = await this.headOf(table);
        if (head.epoch !== position.epoch) {
          position = head;
          yield { type: 'reset', reason: 'replaced', cursor: cursorOf(position) };
        } else if (head.seq > position.seq) {
          const { rows, reached } = await this.readPage(table, query, position.seq, head.seq);
          if (await this.wasPruned(table, Math.max(position.seq, excused), reached)) {
            excused = head.seq;
            yield { type: 'reset', reason: 'pruned', cursor: cursorOf(position) };
          }
          for (const row of rows) {
            position = { epoch: head.epoch, seq: Number(row.seq) };
            yield { type: 'row', row, cursor: cursorOf(position) };
          }
          if (position.seq < reached) {
            position = { epoch: head.epoch, seq: reached };
            yield { type: 'position', cursor: cursorOf(position) };
          }
          await nextTurn();
        } else await committed;
      }
    } finally {
      detach();
      signal.removeEventListener('abort', nudge);
    }
  }

  private async readPage<T extends Table>(
    table: T,
    { where, anyOf, modify }: FollowQuery<T>,
    from: number,
    end: number,
  ): Promise<{ rows: Row<T>[]; reached: number }> {
    const to = Math.min(end, (await this.seqAfter(table, from)) + WINDOW_ROWS);
    const page = await this.database.table(table).list({
      where,
      anyOf,
      modify: (builder) => {
        void builder.whereBetween('seq', [from + 1, to]);
        modify?.(builder);
      },
      order: ['seq'],
      limit: PAGE_ROWS,
    });
    return { rows: page.data, reached: page.next_cursor === null ? to : Number(page.data.at(-1)?.seq) };
  }

  private headOf(table: Table): Promise<Position> {
    const head = this.heads.get(table.name) ?? this.readHead(table);
    this.heads.set(table.name, head);
    return head;
  }

  private async readHead(table: Table): Promise<Position> {
    const plugin = this.pluginOf(table);
    // In this order, a rebuild between the two reads shows at the next, as the commit that it is.
    const plugins = plugin ? (await this.database.status()).plugins : [];
    const [newest] = await this.database.table(table).query().max<{ seq: unknown }[]>({ seq: 'seq' });
    const build = [this.databaseId, table.name, plugins.find(({ name }) => name === plugin)?.generation];
    const epoch = createHash('sha256').update(build.join()).digest('hex').slice(0, 8);
    return { epoch, seq: Number(newest?.seq ?? 0) };
  }

  /** Infinity when no row follows. */
  private async seqAfter(table: Table, seq: number): Promise<number> {
    const later = this.database.table(table).query().where('seq', '>', seq);
    const [next] = await later.min<{ seq: unknown }[]>({ seq: 'seq' });
    return Number(next?.seq ?? Infinity);
  }

  /** The log's `seq` skips no number, so a gap in it is an event that was pruned. */
  private async wasPruned(table: Table, from: number, to: number): Promise<boolean> {
    if (table.name !== events.name || from === 0 || from >= to) return false;
    return (await this.database.table(events).count({ where: { seq: { gt: from, lte: to } } })) < to - from;
  }
}

function refuseDurable(table: Table): void {
  if (isFollowable(table)) return;
  const message = `The table ${table.name} is durable, so it cannot be followed. Read it again in onCommit.`;
  throw new StarwakeError('not_followable', message);
}

function startOf(after: string | undefined, head: Position): Position {
  if (after === undefined) return head;
  const [, epoch = head.epoch, seq] = /^(?:([\da-f]{8})-)?(\d{1,15})$/.exec(after) ?? [];
  if (seq !== undefined) return { epoch, seq: Number(seq) };
  throw new HttpError(
    400,
    'bad_request',
    "invalid after: must be the id of a stream's message, or a row's seq",
  );
}

function cursorOf({ epoch, seq }: Position): string {
  return `${epoch}-${seq}`;
}
