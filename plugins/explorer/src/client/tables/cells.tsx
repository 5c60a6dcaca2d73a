// All that is known of a column is its declaration, so these serve any plugin's table.

import { type ColumnInfo, columnNamed, type TableInfo, tableNamed } from '../data/catalog.js';
import type { Row } from '../data/types.js';
import { isNumeric, isTime, STROOP_DECIMALS } from '../filters/typed.js';
import { abridge, formatAmount } from '../format.js';
import { Badge, type Child, Folded, Grid, type Head } from '../parts/layout.js';
import { Amount, Figure, IdLink, LedgerLink, Summary, Time, Tree } from '../parts/values.js';
import { href, pathOf, rowPath } from '../paths.js';

const SHOWN_CHARACTERS = 48;
/** None is green or red, which would read as a verdict. */
const NEUTRAL_COLOURS = ['series-0', 'series-4', 'series-3', 'series-2'];

export function isLedger({ name, kind, display }: ColumnInfo): boolean {
  return display?.unit ? display.unit === 'ledger' : kind === 'integer' && /(^|_)ledger$/.test(name);
}

function keyPath(table: TableInfo, valueOf: (name: string) => unknown): string | undefined {
  const key = table.primaryKey.map(valueOf);
  return key.some((part) => (part ?? null) === null) ? undefined : rowPath(table.name, key);
}

/** The page of the one row that a relation leads to. */
export function relatedPath({ table, on }: TableInfo['links'][number], row: Row): string | undefined {
  const target = tableNamed(table);
  const back = new Map(Object.entries(on).map(([own, theirs]) => [theirs, own]));
  return target && keyPath(target, (name) => row[back.get(name) ?? '']);
}

function toneOf({ display, values }: ColumnInfo, text: string): string {
  if (display?.tones) return Object.hasOwn(display.tones, text) ? (display.tones[text] as string) : '';
  return (
    NEUTRAL_COLOURS[(values?.indexOf(text) ?? (text === 'true' ? 0 : -1)) % NEUTRAL_COLOURS.length] ?? ''
  );
}

/** Undefined for a number that no date could have. */
function timeOf({ kind, display }: ColumnInfo, text: string): string | undefined {
  const time = new Date(
    kind === 'timestamp' ? text : Number(text) * (display?.unit === 'unix-seconds' ? 1000 : 1),
  );
  return time.getUTCFullYear() >= 1 && time.getUTCFullYear() <= 9999 ? time.toISOString() : undefined;
}

interface CellProps {
  readonly table: TableInfo;
  readonly column: ColumnInfo;
  readonly row: Row;
  /** Folds nothing away. */
  readonly whole?: boolean;
}

export function Cell({ table, column, row, whole }: CellProps): Child {
  const { name, kind, token, display } = column;
  const value = row[name] ?? null;
  if (value === null) return <span class="faint">–</span>;
  if (typeof value === 'object') {
    const tokens = new Map(Object.entries(display?.amounts ?? {}).map(([key, of]) => [key, row[of] ?? null]));
    if (whole) return <Tree value={value} tokens={tokens} />;
    const summary = <Summary value={value} tokens={tokens} />;
    if (Object.keys(value).length === 0) return summary;
    return (
      <Folded class="folded" summary={<summary>{summary}</summary>}>
        {() => (
          <div>
            <Tree value={value} tokens={tokens} />
          </div>
        )}
      </Folded>
    );
  }

  const text = String(value);
  const time = isTime(column) && timeOf(column, text);
  if (time) return <Time time={time} />;
  if (kind === 'boolean' || column.values || display?.tones)
    return <Badge tone={toneOf(column, text)}>{text}</Badge>;
  if (isNumeric(column)) {
    if (display?.unit === 'stroops') return <Figure units={text} decimals={STROOP_DECIMALS} unit="XLM" />;
    if (display?.unit === 'basis-points') return <span class="number">{formatAmount(text, 2)}%</span>;
    if (token) return <Amount units={text} token={row[token] ?? null} />;
    if (isLedger(column)) return <LedgerLink ledger={Number(value)} />;
  }
  const own = pathOf(text);
  if (own && (!own.startsWith('/transactions') || /tx|transaction/.test(name))) return <IdLink id={text} />;

  const link = table.links.find(({ many, on }) => !many && Object.hasOwn(on, name));
  const related = link && relatedPath(link, row);
  if (related)
    return (
      <a href={href(related)} title={`Open its ${link.name}`}>
        <bdi>{abridge(text, SHOWN_CHARACTERS, 0)}</bdi>
      </a>
    );
  if ((kind === 'amount' || kind === 'decimal') && !table.primaryKey.includes(name))
    return <Figure units={text} />;
  if (whole || text.length <= SHOWN_CHARACTERS) return <bdi>{text}</bdi>;
  return (
    <Folded
      class="folded"
      summary={
        <summary>
          <bdi>{abridge(text, 24, 6)}</bdi>
        </summary>
      }
    >
      {() => (
        <div>
          <bdi>{text}</bdi>
        </div>
      )}
    </Folded>
  );
}

export interface RowsProps {
  /** The name that the table is served under. */
  readonly table: string;
  readonly rows: readonly Row[];
  /** Default: the table's usual ones. */
  readonly columns?: readonly string[];
  /** False for rows that the table itself may not hold, which then get no link to a page of their own. */
  readonly linked?: boolean;
  head?(column: ColumnInfo): Partial<Head>;
}

/** Rows of a table, drawn from its declaration. */
export function Rows({ table: name, rows, columns: names, linked = true, head }: RowsProps): Child {
  const table = tableNamed(name);
  if (!table) return null;
  const columns = (names ?? table.brief).flatMap((wanted) => columnNamed(table, wanted) ?? []);
  const paths = rows.map((row) => keyPath(table, (key) => row[key]));
  const heads = columns.map((column): Head => ({
    label: column.name,
    title: column.description,
    align: isNumeric(column) && !isTime(column) ? 'right' : undefined,
    ...head?.(column),
  }));
  const opener = (path: string | undefined): Child =>
    path && (
      <a class="open" href={href(path)} aria-label="Open the row">
        ›
      </a>
    );
  return (
    <Grid
      heads={linked ? [{ label: <span class="unseen">Row</span> }, ...heads] : heads}
      keys={paths.map((path, position) => path ?? String(position))}
      rows={rows.map((row, position) => [
        ...(linked ? [opener(paths[position])] : []),
        ...columns.map((column) => <Cell table={table} column={column} row={row} />),
      ])}
    />
  );
}
