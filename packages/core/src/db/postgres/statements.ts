// Statements that a connection parses once. They are still planned for each call's values, since one plan for all
// would suit a busy token and scan the whole table for a quiet one.

import type pg from 'pg';
import type { Query } from '../read-rows.js';

export const PREPARING_SETTINGS = { plan_cache_mode: 'force_custom_plan' };

/** Clients choose the filters, so there is no end to the statements. Later ones are parsed each time. */
const KEPT = 200;
/** "Cached plan must not change result type": a table has been replaced by one with other columns. */
const OUTDATED = '0A000';

export class PreparedStatements {
  private readonly names = new Map<string, string>();
  private made = 0;

  constructor(private readonly client: pg.Client) {}

  /** Not in a transaction, which an outdated statement would abort. */
  async run({ sql: text, bindings = [] }: Query): Promise<pg.QueryResult> {
    const known = this.names.get(text);
    const name = known ?? (this.made < KEPT ? `starwake_${this.made++}` : undefined);
    if (name && !known) this.names.set(text, name);
    try {
      return await this.client.query({ name, text, values: bindings as unknown[] });
    } catch (error) {
      if (!known || (error as pg.DatabaseError).code !== OUTDATED) throw error;
      this.names.delete(text);
      return this.run({ sql: text, bindings });
    }
  }
}
