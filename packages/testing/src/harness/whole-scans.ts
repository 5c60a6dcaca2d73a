import type { Database } from '@starwake/core';

interface Statement {
  sql: string;
  bindings?: string[];
}

interface PlanNode {
  'Node Type': string;
  'Relation Name'?: string;
  'Index Cond'?: string;
  'Recheck Cond'?: string;
  Filter?: string;
  Plans?: PlanNode[];
}

/** Walking an index is fine only when a limit cuts it short, with nothing to filter or sort first. */
function postgresScans(node: PlanNode, parent?: PlanNode): string[] {
  const isSought = node['Index Cond'] ?? node['Recheck Cond'];
  const isCutShort = parent?.['Node Type'] === 'Limit' && node['Node Type'] !== 'Seq Scan' && !node.Filter;
  const own = node['Relation Name'] && !isSought && !isCutShort ? [node['Relation Name']] : [];
  return [...own, ...(node.Plans ?? []).flatMap((child) => postgresScans(child, node))];
}

async function scansOf({ knex, dialect }: Database, { sql, bindings = [] }: Statement): Promise<string[]> {
  if (dialect === 'postgres') {
    const { rows } = await knex.raw(`explain (format json) ${sql.replace(/\$\d+/g, '?')}`, bindings);
    return postgresScans(rows[0]['QUERY PLAN'][0].Plan);
  }
  const steps: { detail: string }[] = await knex.raw(`explain query plan ${sql}`, bindings);
  const sorts = steps.some(({ detail }) => detail.includes('TEMP B-TREE'));
  const isCutShort = / limit /.test(sql) && !/ where /.test(sql) && !sorts;
  const namesAfter = (step: RegExp): string[] => steps.flatMap(({ detail }) => step.exec(detail)?.[1] ?? []);
  const scanned = isCutShort ? [] : namesAfter(/^SCAN (\w+)/);
  // A subquery's rows are scanned under its alias, which may be a table's name.
  for (const alias of namesAfter(/^(?:CO-ROUTINE|MATERIALIZE) (\w+)/))
    if (scanned.includes(alias)) scanned.splice(scanned.indexOf(alias), 1);
  return scanned;
}

/** The statements that `work` ran whose plans read the whole of one of these tables. */
export async function wholeScans(
  database: Database,
  tables: readonly string[],
  work: () => Promise<unknown>,
): Promise<string[]> {
  const statements: Statement[] = [];
  const note = (statement: Statement): void => void statements.push(statement);
  database.knex.on('query', note);
  await work().finally(() => database.knex.removeListener('query', note));
  const found: string[] = [];
  for (const statement of statements.filter(({ sql }) => sql.startsWith('select'))) {
    const scanned = await scansOf(database, statement);
    if (scanned.some((table) => tables.includes(table))) found.push(statement.sql);
  }
  return found;
}
