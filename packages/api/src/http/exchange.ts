import type { Change, RequestContext, Route } from '@starwake/core';
import type { Indexer } from '@starwake/core/internal';
import type { Request, Response as ExpressResponse } from 'express';
import type { ResponseCache } from '../cache/response-cache.js';
import type { ApiMetrics } from '../metrics.js';
import { isHandshake } from './handshake.js';
import { eventStream, type OpenStreams, socketStream, type StreamLimits } from './streams.js';

/** What all the routes of one server share. */
export interface Host {
  readonly indexer: Indexer;
  readonly metrics: ApiMetrics;
  readonly cache: ResponseCache;
  readonly limits: StreamLimits;
  readonly streams: OpenStreams;
  /** The requests under way. */
  readonly open: Set<Exchange>;
}

/** One for all requests, since making an error costs more than answering from the cache. */
const requestOver = new DOMException('The request is over.', 'AbortError');

const EXCHANGE = Symbol('exchange');

// One for all contexts. V8 keeps accessors in its old generation, so a request's own would keep it from dying young.
const SIGNAL = {
  enumerable: true,
  get(this: { readonly [EXCHANGE]: Exchange }): AbortSignal {
    return this[EXCHANGE].signal;
  },
};

/** A request and its response, until the connection is done with them. */
export class Exchange {
  readonly context: RequestContext;
  isOver = false;
  private controller?: AbortController;

  constructor(
    route: Route,
    readonly response: ExpressResponse,
    host: Host,
    /** Called if it ends before the answer is whole. */
    private readonly onAbandon?: () => void,
  ) {
    const { req: request } = response;
    host.open.add(this);
    response.on('close', () => {
      host.open.delete(this);
      this.abort();
    });
    const context: Omit<RequestContext, 'signal'> = {
      method: route.method,
      url: urlOf(request),
      headers: request.headers,
      caller: { ip: (request.ip ?? '').replace(/^::ffff:(?=\d+\.)/, ''), admin: false },
      abort: () => this.abort(),
      setHeader: (name, value) => void response.setHeader(name, value),
      cacheSize: () => host.cache.size(),
      stream(typed, format = {}) {
        const changes = typed as AsyncGenerator<Change, void>;
        return isHandshake(request)
          ? socketStream(changes, format)
          : eventStream(changes, format, host.limits.heartbeatMs);
      },
    };
    Object.defineProperty(context, EXCHANGE, { value: this });
    this.context = Object.defineProperty(context, 'signal', SIGNAL) as RequestContext;
  }

  /** Made when it is first asked for, since it is costly and most routes have no use for it. */
  get signal(): AbortSignal {
    this.controller ??= new AbortController();
    if (this.isOver) this.controller.abort(requestOver);
    return this.controller.signal;
  }

  abort(): void {
    if (this.isOver) return;
    this.isOver = true;
    if (!this.response.writableEnded) this.onAbandon?.();
    this.controller?.abort(requestOver);
  }
}

/** The URL as the client sent it. An invalid `Host` header is ignored. */
function urlOf(request: Request): URL {
  const url = new URL(request.secure ? 'https://localhost' : 'http://localhost');
  url.host = request.host ?? '';
  const [, path = '', search = ''] = /^(?:\w+:\/\/[^/?]*)?([^?#]*)([^#]*)/.exec(request.originalUrl) ?? [];
  url.pathname = path;
  url.search = search;
  return url;
}
