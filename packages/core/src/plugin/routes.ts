import type { HttpError } from '../base/errors.js';
import type { FromSchema, FromSchemas, Schema } from '../base/validation/schema.js';
import type { ListQuery, RowFilter } from '../tables/queries.js';
import type { ColumnName, Row, Table } from '../tables/table.js';
import type { Change } from './database.js';

export type Schemas = Readonly<Record<string, Schema>>;

export type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';

/** A route's declaration gives both its validation and its place in `/openapi.json`. */
export interface RouteOptions<
  Params extends Schemas = Schemas,
  Query extends Schemas = Schemas,
  Body extends Schema = Schema,
  RequiredQuery extends string = string,
> {
  readonly summary: string;
  readonly description?: string;
  /** A schema for each `:name` in the path. */
  readonly params?: Params;
  /** Empty values count as absent, and an undeclared parameter is refused. */
  readonly query?: Query;
  /** Lets undeclared parameters through to `url`: all of them, or those whose name passes the test. */
  readonly allowUnknownQuery?: boolean | ((name: string) => boolean);
  readonly requiredQuery?: readonly RequiredQuery[];
  /** A JSON body. */
  readonly body?: Body;
  /** For the docs: a schema, one row of a table, or a page of them. */
  readonly response?: Schema | { readonly row: Table } | { readonly page: Table };
  /**
   * `admin` routes stay shut unless middleware sets `caller.admin`. `open` ones, such as health checks,
   * never need a key.
   */
  readonly access?: 'open' | 'standard' | 'admin';
  /** Which rate limit applies: `bulk` for exports and heavy queries, `rpc` for routes that call the RPC. */
  readonly cost?: 'standard' | 'bulk' | 'rpc';
  /** For a route that is an export only with certain parameters: whether this request counts as `bulk`. */
  isBulk?(url: URL): boolean;
  /** Keeps successful answers until a handler's `invalidate(tag)` commits, or the time is up. */
  readonly cache?: {
    readonly ttlSeconds: number;
    tags?(request: RouteInput<Params, Query, Body, RequiredQuery>): readonly string[];
  };
  /** Leaves the route out of `/openapi.json`, as for a static file. */
  readonly hidden?: boolean;
  /** For a GET route with a WebSocket protocol of its own. A handshake comes here, and not to the handler. */
  readonly socket?: SocketOptions;
}

export interface SocketOptions {
  /** The subprotocol that clients must ask for. */
  readonly protocol: string;
  /**
   * Admits a handshake that lacks a required key, for a protocol that sends the key in a message.
   * Such a socket is closed unless `authenticate` succeeds within three seconds.
   */
  readonly authenticatesLater?: boolean;
  /** The socket is closed if this fails, or once it resolves. */
  serve(socket: Socket): Promise<void>;
}

/** An open WebSocket. */
export interface Socket {
  /** Aborts when it closes. */
  readonly signal: AbortSignal;
  /** Resolves when the client can take more. One that stops reading is dropped. */
  send(text: string): Promise<void>;
  close(code: number, reason: string): void;
  /** Messages wait until this has been called. The socket is closed if the listener fails. */
  onMessage(listener: (text: string) => unknown): void;
  /** Adds headers to those of the handshake, and has middleware check them. Throws its `HttpError`. */
  authenticate(headers: Readonly<Record<string, string>>): Promise<void>;
  /**
   * Runs one operation as if it were a GET request with this body: middleware, validation and the time limit apply.
   * If `work` gives an async iterator, that counts as an open stream until it ends or is returned.
   */
  request<const Body extends Schema, Result>(
    input: { readonly schema: Body; readonly body: unknown },
    work: (request: RequestContext & { readonly body: FromSchema<Body> }) => Promise<Result>,
  ): Promise<Result>;
}

/** How a stream shows rows. */
export interface StreamFormat<T extends Table> {
  /** Of their messages. Default: `row`. */
  readonly name?: string;
  /** Gives a message's data. Default: the row. */
  view?(row: Row<T>): unknown;
}

/** Who is asking. Middleware may fill in more than the address. */
export interface Caller {
  /** The peer's address, or the forwarded one behind a trusted proxy. */
  readonly ip: string;
  admin: boolean;
}

export interface RouteInput<
  Params extends Schemas = Schemas,
  Query extends Schemas = Schemas,
  Body extends Schema = Schema,
  RequiredQuery extends string = string,
> {
  readonly params: FromSchemas<Params, keyof Params>;
  readonly query: FromSchemas<Query, RequiredQuery>;
  readonly body: FromSchema<Body>;
}

export interface RequestContext {
  readonly method: Method;
  readonly url: URL;
  /** Names are in lower case. */
  readonly headers: Readonly<Record<string, string | string[] | undefined>>;
  readonly caller: Caller;
  /** Aborts when the answer has been sent, the client goes away or the server stops. */
  readonly signal: AbortSignal;
  /** Aborts `signal`, and cuts off an answer that has begun, such as a stream. */
  abort(): void;
  /** Adds a header to the answer, whether that is a success or an error. */
  setHeader(name: string, value: string): void;
  /** How many responses the cache holds. */
  cacheSize(): Promise<number>;
  /** Gives the answer that sends what `database.follow` yields: over a WebSocket if asked, or as server-sent events. */
  stream<T extends Table>(
    changes: AsyncGenerator<Change<T>, void>,
    format?: StreamFormat<T>,
  ): Promise<Response>;
}

/**
 * Returns data to send as JSON, with amounts as decimal strings, or a web `Response` for any other status,
 * type or a stream. Throws an `HttpError` to refuse.
 */
export type RouteHandler<Input = RouteInput> = (request: Input & RequestContext) => unknown;

export type AddRoute = <
  const Params extends Schemas = Record<never, never>,
  const Query extends Schemas = Record<never, never>,
  const Body extends Schema = Schema,
  const RequiredQuery extends keyof Query & string = never,
>(
  path: string,
  options: RouteOptions<Params, Query, Body, RequiredQuery>,
  handler: RouteHandler<RouteInput<Params, Query, Body, RequiredQuery>>,
) => void;

/** The column that each parameter must equal. A list stands for parameters that are named as their columns. */
export type ColumnParameters<T extends Table> =
  readonly ColumnName<T>[] | Readonly<Record<string, ColumnName<T>>>;

export interface TableRouteOptions<T extends Table> extends Pick<
  RouteOptions,
  'summary' | 'description' | 'access' | 'cost' | 'cache' | 'hidden'
> {
  /** For each `:name` in the path that is not named as its column. */
  readonly params?: Readonly<Record<string, ColumnName<T>>>;
}

export interface ListRouteOptions<
  T extends Table = Table,
  Query extends Schemas = Schemas,
> extends TableRouteOptions<T> {
  /** Optional query parameters. */
  readonly filters?: ColumnParameters<T>;
  /** Adds the parameters of `period`. The table needs the columns `ledger` and `ledger_closed_at`. */
  readonly period?: boolean;
  /** Default: the primary key. */
  readonly order?: ListQuery<T>['order'];
  /** Further query parameters, for `narrow`. One that is also in `filters` gives that its schema. */
  readonly query?: Query;
  /** Further conditions. */
  narrow?(request: {
    readonly params: Readonly<Record<string, string>>;
    readonly query: FromSchemas<Query>;
  }): RowFilter<T>;
}

export interface RowRouteOptions<T extends Table = Table> extends TableRouteOptions<T> {
  /** The message of its 404. */
  readonly missing?: string;
}

/** A route as the host holds it. */
export interface Route {
  readonly method: Method;
  /** With the plugin's mount point in front. */
  readonly path: string;
  readonly plugin: string;
  readonly options: RouteOptions;
  readonly handler: RouteHandler;
}

/**
 * Runs before a route, ahead of validation. Throws an `HttpError` to refuse. A query
 * parameter that is meant for it, and not for the route, it deletes from `request.url.searchParams`.
 */
export type Middleware = (request: RequestContext, route: Route) => void | Promise<void>;

/** The first parameter that failed its schema. */
export interface InvalidField {
  readonly in: 'path' | 'query' | 'body';
  /** As the client spelled it. */
  readonly name: string;
  readonly value: unknown;
}

/** Gives the body of an error answer, in place of `{ code, error }`. */
export type ErrorFormat = (error: HttpError, invalid?: InvalidField) => unknown;

/** Paths are relative to the plugin's mount point, and use `:name` for parameters. */
export interface Routes {
  readonly get: AddRoute;
  readonly post: AddRoute;
  readonly put: AddRoute;
  readonly patch: AddRoute;
  readonly delete: AddRoute;
  /** A GET route that pages through a table. Its parameters take their schemas from the columns. */
  list<T extends Table, const Query extends Schemas = Record<never, never>>(
    path: string,
    table: T,
    options: ListRouteOptions<T, Query>,
  ): void;
  /** A GET route for one row, whose primary key is in the path. */
  row<T extends Table>(path: string, table: T, options: RowRouteOptions<T>): void;
  /** Adds middleware to the routes of every plugin. */
  use(middleware: Middleware): void;
  /** Adds middleware to this plugin's routes alone. It runs after all that `use` adds, such as a key check. */
  before(middleware: Middleware): void;
  /** Shapes the errors of this plugin's routes. */
  formatErrors(format: ErrorFormat): void;
}

/** The query parameters of a paged list, named as `TableQueries.list` takes them. */
export const paging = {
  limit: { type: 'integer', minimum: 1, maximum: 1000, default: 50, clamp: true, description: 'Page size.' },
  // Enough for the longest key, if every byte of it is escaped.
  after: { type: 'string', maxLength: 12_000, description: 'The `next_cursor` of the page before.' },
  offset: {
    type: 'integer',
    minimum: 0,
    maximum: 100_000,
    description: 'Rows to skip, in place of `after`.',
  },
} as const;

/** The routes of one plugin, with its mount point applied. */
export interface PluginRoutes {
  readonly plugin: string;
  /** The user chose the mount point, so these routes win over any that they overlap. */
  readonly overrides: boolean;
  readonly routes: readonly Route[];
  readonly middleware: readonly Middleware[];
  readonly ownMiddleware: readonly Middleware[];
  readonly formatError?: ErrorFormat;
}

const contract = { type: 'string', format: 'contract' } as const;

/** Schemas for the addresses in options and route parameters. */
export const schemas = {
  address: { type: 'string', format: 'address' },
  contract,
  contracts: { type: 'array', items: contract },
} as const;

/** The query parameters that bound a list in time, named as for `/events`. */
export const period = {
  from_ledger: { type: 'integer', minimum: 0, description: 'Inclusive.' },
  to_ledger: { type: 'integer', minimum: 0, description: 'Inclusive.' },
  since: { type: 'string', format: 'date-time', description: 'Ledgers closed at or after this time.' },
  until: { type: 'string', format: 'date-time', description: 'Ledgers closed at or before this time.' },
} as const;

/** The conditions for `period`, on a table with the columns `ledger` and `ledger_closed_at`. */
export function wherePeriod(query: FromSchemas<typeof period>): {
  ledger: { gte?: number; lte?: number };
  ledger_closed_at: { gte?: Date; lte?: Date };
} {
  const [gte, lte] = [query.since, query.until].map((time) => (time ? new Date(time) : undefined));
  return { ledger: { gte: query.from_ledger, lte: query.to_ledger }, ledger_closed_at: { gte, lte } };
}
