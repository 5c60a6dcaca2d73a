// What each database can take: the rows of a finished run, loaded with no decoding, and indexed afterwards.
import { createReadStream, createWriteStream } from 'node:fs';
import { rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { from as copyFrom, to as copyTo } from 'pg-copy-streams';
import { INDEXING_PRAGMAS, prepare } from '../packages/core/dist/db/sqlite/prepare.js';
import { Sqlite } from '../test/support/sqlite.js';
import { connected, FILLED_TABLES, indexesOf } from './databases.js';
import { timed } from './timing.js';

const ROWS_PER_TRANSACTION = 10_000;

interface Load {
  /** A database that has been filled. */
  from: string;
  /** One with the same tables, empty. */
  to: string;
}

/** Gives the seconds that it took. */
export async function loadPostgres({ from, to, file }: Load & { file: string }): Promise<number> {
  const indexes = await indexesOf(from);
  let seconds = 0;
  await connected(to, async (target) => {
    for (const table of FILLED_TABLES) {
      await connected(from, (source) =>
        pipeline(source.query(copyTo(`copy ${table} to stdout`)), createWriteStream(file)),
      );
      const load = (): Promise<void> =>
        pipeline(createReadStream(file), target.query(copyFrom(`copy ${table} from stdin`)));
      seconds += (await timed(load)).seconds;
    }
    for (const sql of [...indexes, 'analyze']) seconds += (await timed(() => target.query(sql))).seconds;
  });
  await rm(file);
  return seconds;
}

/** Gives the seconds that it took, without those of reading the rows. */
export async function loadSqlite({ from, to }: Load): Promise<number> {
  const [source, target] = [new Sqlite(from, { readonly: true }), new Sqlite(to)];
  target.pragma('journal_mode = wal');
  prepare(target);
  let seconds = 0;
  for (const table of FILLED_TABLES) {
    const select = source.prepare<[], unknown[]>(`select * from ${table}`).raw();
    const insert = target.prepare(
      `insert into ${table} values (${select
        .columns()
        .map(() => '?')
        .join()})`,
    );
    const write = target.transaction((rows: unknown[][]) => rows.forEach((row) => insert.run(row)));
    const rows: unknown[][] = [];
    for (const row of select.iterate()) {
      if (rows.push(row) === ROWS_PER_TRANSACTION)
        seconds += (await timed(() => write(rows.splice(0)))).seconds;
    }
    seconds += (await timed(() => write(rows))).seconds;
  }
  const indexes = source
    .prepare<[], string>(`select sql from sqlite_schema where type = 'index' and sql is not null`)
    .pluck()
    .all();
  for (const pragma of INDEXING_PRAGMAS) target.pragma(pragma);
  for (const sql of indexes)
    seconds += (await timed(() => target.exec(sql.replace('INDEX', 'INDEX IF NOT EXISTS')))).seconds;
  source.close();
  target.close();
  return seconds;
}
