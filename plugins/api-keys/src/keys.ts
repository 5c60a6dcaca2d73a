import { createHash, randomBytes } from 'node:crypto';
import {
  column,
  type Command,
  type Database,
  type RequestContext,
  type Row,
  StarwakeError,
  table,
  toJsonText,
} from '@starwake/core';
import { LRUCache } from 'lru-cache';
import { type Options, tierLimits } from './options.js';

export const keys = table('api_keys', {
  description: 'API keys, known only by their hashes.',
  columns: {
    key_hash: column.text().describe('SHA-256, in hex.'),
    name: column.text(),
    tier: column.text().default('free'),
    rate_limit_per_min: column.integer().default(60).describe('0 is no limit.'),
    admin: column.boolean().default(false),
    revoked: column.boolean().default(false),
    created_at: column.createdAt(),
  },
  primaryKey: ['key_hash'],
  indexes: [{ name: 'idx_api_keys_active', columns: ['revoked', '-created_at'] }],
  durable: true,
});

export type ApiKey = Row<typeof keys>;

/** How long a revoked key can outlive a lost notice of the commit, or a change made in SQL. */
const CACHE_MS = 5000;

function newKey(): string {
  return `swk_${randomBytes(24).toString('hex')}`;
}

/** A key is random and long, so a fast hash is enough. */
function hashOf(key: string): string {
  return createHash('sha256').update(key).digest('hex');
}

/** Looks keys up, and caches the answers until the next commit. Ends the requests of one that is revoked. */
export class KeyCache {
  // Promises, so that a commit also discards the reads in progress.
  private readonly known = new LRUCache<string, Promise<ApiKey | undefined>>({
    max: 10_000,
    ttl: CACHE_MS,
  });
  /** The requests under way, each with the hash of its key. */
  private readonly requests = new Map<RequestContext, string>();
  private isChecking = false;
  private timer?: NodeJS.Timeout;
  private stopListening?: () => void;

  constructor(private readonly database: Database) {}

  open(): void {
    this.stopListening = this.database.onCommit(() => {
      this.known.clear();
      void this.endRevoked();
    });
    this.timer = setInterval(() => void this.endRevoked(), CACHE_MS).unref();
  }

  close(): void {
    this.stopListening?.();
    clearInterval(this.timer);
  }

  watch({ key_hash }: ApiKey, request: RequestContext): void {
    if (request.signal.aborted) return;
    this.requests.set(request, key_hash);
    request.signal.addEventListener('abort', () => this.requests.delete(request));
  }

  find(key: string, { fresh }: { fresh: boolean }): Promise<ApiKey | undefined> {
    const key_hash = hashOf(key);
    const remembered = fresh ? undefined : this.known.get(key_hash);
    if (remembered) return remembered;
    const read = this.database.table(keys).get({ key_hash });
    const forget = (): boolean => this.known.delete(key_hash);
    this.known.set(key_hash, read);
    // Unknown keys are not cached, so that they cannot evict real ones.
    read.then((found) => found ?? forget(), forget);
    return read;
  }

  /** What one check misses, through a failure or an overlap, the timer's next one finds. */
  private async endRevoked(): Promise<void> {
    if (this.isChecking || this.requests.size === 0) return;
    this.isChecking = true;
    const requests = [...this.requests];
    const hashes = [...new Set(this.requests.values())];
    const valid = await this.database
      .table(keys)
      .query({ key_hash: { in: hashes }, revoked: false })
      .pluck<string[]>('key_hash')
      .catch(() => hashes);
    this.isChecking = false;
    const allowed = new Set(valid);
    for (const [request, hash] of requests) if (!allowed.has(hash)) request.abort();
  }
}

const idOf = ({ key_hash }: Pick<ApiKey, 'key_hash'>): string => key_hash.slice(0, 12);

function refuse(message: string): never {
  throw new StarwakeError('invalid_argument', message);
}

function parseLimit(text: string): number {
  if (/^\d{1,9}$/.test(text)) return Number(text);
  return refuse(`--limit takes requests a minute, such as 600, or 0 for no limit. It was "${text}".`);
}

const create: Command<Options> = {
  usage: 'keys create <name>',
  description: 'Make an API key, and print it this once',
  flags: {
    '--admin': 'let it use the management routes',
    '--tier <tier>': 'free (the default), pro, enterprise, or one from the config',
    '--limit <n>': "requests a minute, in place of the tier's; 0 for no limit",
  },
  async run({ args, flags, options, database, log, print }) {
    const name = args.name?.trim() ?? '';
    if (!/^\P{Cc}{1,100}$/u.test(name)) refuse('A key needs a name of 1 to 100 characters, on one line.');
    const tiers = tierLimits(options);
    const asked = String(flags.tier ?? 'free').trim();
    const [tier, tierLimit] =
      [...tiers].find(([known]) => known.toLowerCase() === asked.toLowerCase()) ??
      refuse(`There is no tier "${asked}". Use one of: ${[...tiers.keys()].join(', ')}.`);
    const rate_limit_per_min = flags.limit === undefined ? tierLimit : parseLimit(String(flags.limit).trim());

    const key = newKey();
    const row = { key_hash: hashOf(key), name, tier, rate_limit_per_min, admin: flags.admin === true };
    await database.transaction((transaction) => transaction(keys.name).insert(database.encode(keys, row)));
    print(key);
    log.info(`Made the key ${idOf(row)}. Only its hash is stored, so it cannot be shown again.`);
  },
};

const list: Command<Options> = {
  usage: 'keys list',
  description: 'List the API keys',
  flags: { '--json': 'print JSON' },
  async run({ flags, database, print }) {
    const rows = [];
    for await (const { key_hash, ...shown } of database.table(keys).scan({ order: ['created_at'] }))
      rows.push({ id: idOf({ key_hash }), ...shown });
    if (flags.json) return print(toJsonText(rows));

    const header = ['ID', 'NAME', 'TIER', 'PER MINUTE', 'ACCESS', 'STATE', 'CREATED'];
    const lines = rows.map((key) => [
      key.id,
      key.name,
      key.tier,
      key.rate_limit_per_min > 0 ? String(key.rate_limit_per_min) : 'unlimited',
      key.admin ? 'admin' : 'read',
      key.revoked ? 'revoked' : 'active',
      key.created_at.toISOString().slice(0, 10),
    ]);
    const widths = header.map((title, at) =>
      lines.reduce((widest, line) => Math.max(widest, line[at]?.length ?? 0), title.length),
    );
    for (const line of [header, ...lines]) {
      const cells = line.map((cell, at) => cell.padEnd(widths[at] ?? 0));
      print(cells.join('  ').trimEnd());
    }
  },
};

const revoke: Command<Options> = {
  usage: 'keys revoke <key>',
  description: 'Revoke an API key, given by its name, its id or the key itself',
  async run({ args, database, print }) {
    const given = args.key?.trim() ?? '';
    const matches: ApiKey[] = [];
    for await (const key of database.table(keys).scan()) {
      if ([key.name, idOf(key), key.key_hash].includes(given) || key.key_hash === hashOf(given))
        matches.push(key);
    }
    const live = matches.filter(({ revoked }) => !revoked);
    if (live.length > 1)
      refuse(`${live.length} keys have that name. Give one of their ids: ${live.map(idOf).join(', ')}.`);
    // What was given is not repeated, since it may be a key.
    const key = live[0] ?? matches[0] ?? refuse('No key matches. "starwake keys list" shows names and ids.');
    await database.transaction((transaction) =>
      transaction(keys.name).where({ key_hash: key.key_hash }).update({ revoked: true }),
    );
    print(`Revoked ${key.name} (${idOf(key)}).`);
  },
};

export const commands: readonly Command<Options>[] = [create, list, revoke];
