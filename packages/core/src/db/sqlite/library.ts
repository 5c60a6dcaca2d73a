import { createRequire } from 'node:module';
import type Sqlite from 'better-sqlite3';
import { messageOf, StarwakeError } from '../../base/errors.js';

const require = createRequire(import.meta.url);

/**
 * Version 13 comes with its binaries, so it needs no install script, but it crashes a Node that lacks
 * Node-API 10. Both versions are optional dependencies, so that the one that does not fit fails no install.
 */
const name = Number(process.versions.napi) >= 10 ? 'better-sqlite3-13' : 'better-sqlite3';

let loaded: typeof Sqlite | undefined;

/** The constructor of the better-sqlite3 that fits this Node. */
export function loadSqlite(): typeof Sqlite {
  if (loaded) return loaded;
  try {
    const library = require(name) as typeof Sqlite;
    // The binary is loaded with the first connection.
    new library(':memory:').close();
    return (loaded = library);
  } catch (error) {
    throw new StarwakeError(
      'sqlite_unavailable',
      `SQLite does not load on Node ${process.version} (${messageOf(error).split('\n')[0]}). ` +
        'Remove node_modules and install again with this Node, including optional dependencies. ' +
        'Before Node 22.14, that needs install scripts, and a C++ compiler if no binary can be downloaded.',
    );
  }
}
