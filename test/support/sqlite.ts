import { loadSqlite } from '../../packages/core/dist/db/sqlite/library.js';

export const Sqlite = loadSqlite();
