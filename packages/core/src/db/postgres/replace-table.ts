import type { Knex } from 'knex';
import type pg from 'pg';
import { carryOver, type Replacement } from '../driver.js';
import { quote } from '../sql/expressions.js';

/** Something that an operator has added to a table, and the SQL that adds it to the next table of that name. */
interface Addition {
  readonly kind: string;
  readonly name: string;
  readonly sql: string;
  /** Frees the old table of it. */
  readonly detach: string | null;
}

const ROLE = `case when grantee = 0 then 'public' else grantee::regrole::text end`;
const GRANT_OPTION = `case when is_grantable then ' with grant option' end`;

/** `$1` is the table. In the order in which they must be made again. */
const ADDITIONS = [
  `select distinct 'view', c.oid::regclass::text, format('create or replace view %s %s as %s', c.oid::regclass,
     'with (' || array_to_string(reloptions, ', ') || ')', pg_get_viewdef(c.oid)), null
   from pg_depend join pg_rewrite r on r.oid = objid and classid = 'pg_rewrite'::regclass
   join pg_class c on c.oid = ev_class where refobjid = $1::regclass and relkind = 'v'`,
  `select 'index', relname::text, case when to_regclass('starwake_copy_' || indexrelid) is null then pg_get_indexdef(indexrelid)
     else format('alter index starwake_copy_%s rename to %I', indexrelid, relname) end, null
   from pg_index join pg_class c on c.oid = indexrelid
   where indrelid = $1::regclass and not exists (select from pg_constraint where conindid = indexrelid and conrelid = indrelid)`,
  `select 'constraint', conname::text, format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)),
     format('alter table %s drop constraint %I cascade', conrelid::regclass, conname)
   from pg_constraint where $1::regclass in (conrelid, confrelid) and contype in ('c', 'f', 'u', 'x') order by contype <> 'f' desc`,
  `select 'trigger', tgname::text, pg_get_triggerdef(oid), null from pg_trigger where tgrelid = $1::regclass and not tgisinternal`,
  `select 'row security', 'setting', format('alter table %s enable row level security %s', oid::regclass,
     case when relforcerowsecurity then ', force row level security' end), null
   from pg_class where oid = $1::regclass and relrowsecurity`,
  `select 'policy', policyname::text, format('create policy %I on %s as %s for %s to %s %s %s', policyname, $1::regclass, permissive, cmd,
     (select string_agg(quote_ident(role), ', ') from unnest(roles) role), 'using (' || qual || ')', 'with check (' || with_check || ')'), null
   from pg_policies where format('%I.%I', schemaname, tablename)::regclass = $1::regclass`,
  `select 'grant to', ${ROLE}, format('grant %s on %s to %s%s', privilege_type, oid::regclass, ${ROLE}, ${GRANT_OPTION}), null
   from pg_class, aclexplode(relacl) where oid = $1::regclass`,
  `select 'grant to', ${ROLE}, format('grant %s (%I) on %s to %s%s', privilege_type, attname, attrelid::regclass, ${ROLE}, ${GRANT_OPTION}), null
   from pg_attribute, aclexplode(attacl) where attrelid = $1::regclass and not attisdropped`,
  `select 'publication', pubname::text, format('alter publication %I add table %s', pubname, prrelid::regclass), null
   from pg_publication_rel join pg_publication p on p.oid = prpubid where prrelid = $1::regclass`,
];

/** Default privileges apply to the new table, though the operator may have revoked them from the old one. */
const DEFAULT_GRANTEES = `select distinct ${ROLE} as role from pg_class, aclexplode(relacl) where oid = $1::regclass and grantee <> relowner`;

/** Builds the operator's indexes on the new table beforehand, so that the swap holds its lock only briefly. */
export async function copyIndexes(knex: Knex, { name, source, isOwnIndex }: Replacement): Promise<void> {
  const indexes = await knex('pg_index')
    .join('pg_class', 'pg_class.oid', 'indexrelid')
    .whereRaw('indrelid = cast(? as regclass) and not indisunique', [quote(name)])
    .select<{ oid: number; relname: string; sql: string }[]>(
      'oid',
      'relname',
      knex.raw('pg_get_indexdef(oid) as sql'),
    );
  for (const { oid, sql } of indexes.filter(({ relname }) => !isOwnIndex(relname))) {
    const method = sql.slice(sql.indexOf(' USING ')).replaceAll('?', '\\?');
    // The swap tries again, and names an index that does not fit.
    await knex
      .raw(`create index if not exists starwake_copy_${oid} on ${quote(source)}${method}`)
      .catch(() => undefined);
  }
}

export async function replacePostgresTable(
  client: pg.Client,
  { name, source, isOwnIndex }: Replacement,
): Promise<void> {
  const [table, retired] = [quote(name), quote(`${name}__retired`)];
  const additions: Addition[] = [];
  for (const query of ADDITIONS) {
    const { rows } = await client.query<Addition>(
      `select * from (${query}) as addition (kind, name, sql, detach)`,
      [table],
    );
    additions.push(...rows.filter((row) => row.kind !== 'index' || !isOwnIndex(row.name)));
  }
  const add = async (isWanted: (addition: Addition) => boolean): Promise<void> => {
    for (const addition of additions.filter(isWanted))
      await carryOver(`the ${addition.kind} ${addition.name}`, name, () => client.query(addition.sql));
  };

  for (const { detach } of additions.toReversed()) if (detach) await client.query(detach);
  await client.query(
    `alter table ${table} rename to ${retired}; alter table ${quote(source)} rename to ${table}`,
  );
  // A view follows a renamed table, until it is defined again.
  await add(({ kind }) => kind === 'view');
  await client.query(`drop table ${retired}`);
  for (const { role } of (await client.query<{ role: string }>(DEFAULT_GRANTEES, [table])).rows)
    await client.query(`revoke all on ${table} from ${role}`);
  await add(({ kind }) => kind !== 'view');
}
