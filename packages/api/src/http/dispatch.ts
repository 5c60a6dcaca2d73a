import { HttpError, type RequestContext, type Route, toJsonText } from '@starwake/core';
import { type Indexer, isHttpError } from '@starwake/core/internal';
import type { Request, RequestHandler, Response as ExpressResponse } from 'express';
import type { ResponseCache } from '../cache/response-cache.js';
import type { Answer } from '../cache/store.js';
import type { ApiMetrics } from '../metrics.js';
import { inputReader, type RouteInput } from '../validation/input.js';
import { sendBody, sendError, sendHead, sendJson } from './respond.js';
import type { Endpoint } from './route-table.js';
import { isEventStream, type OpenStreams, type StreamLimits } from './streams.js';

/** What all the routes of one server share. */
export interface Host {
  readonly indexer: Indexer;
  readonly metrics: ApiMetrics;
  readonly cache: ResponseCache;
  readonly limits: StreamLimits;
  readonly streams: OpenStreams;
  /** The requests under way. */
  readonly open: Set<AbortController>;
}

/** One for all requests, since making an error costs more than answering from the cache. */
const requestOver = new DOMException('The request is over.', 'AbortError');

/** Takes a request through middleware, the admin check, validation, the cache and the handler. */
export function dispatcher({ route, owner }: Endpoint, host: Host): RequestHandler {
  const { indexer, metrics, cache, limits } = host;
  const log = indexer.log.child({ plugin: route.plugin, route: `${route.method} ${route.path}` });
  const middleware = [...indexer.routes.flatMap((plugin) => plugin.middleware), ...owner.ownMiddleware];
  const readInput = inputReader(route, indexer.config.api.maxBodyBytes);

  async function answer(response: ExpressResponse, context: RequestContext): Promise<Answer | Response> {
    for (const step of middleware) await step(context, route);
    if (route.options.access === 'admin' && !context.caller.admin) throw adminOnly(context);
    const input = await readInput(response.req, response, context.url);
    return cache.through(route, { ...context, ...input }, () =>
      indexer.serve(() => runHandler(route, input, context, response), route.method === 'GET'),
    );
  }

  async function respond(
    response: ExpressResponse,
    context: RequestContext,
    onAnswer?: () => void,
  ): Promise<void> {
    const stopTimer = metrics.requestSeconds.startTimer({ method: route.method, route: route.path });
    let streamed = false;
    try {
      const result = await answer(response, context).finally(onAnswer);
      if (!(result instanceof Response)) return sendJson(response.set(result.headers), result.json);
      if (isEventStream(result)) await host.streams.admit(result, response);
      sendHead(response, result);
      stopTimer({ status: result.status });
      streamed = true;
      await sendBody(response, result, context.signal, limits.stallMs);
    } catch (error) {
      // An aborted request is not logged as a failure.
      const aborted = context.signal.aborted && !isHttpError(error);
      sendError(response, aborted ? stopping() : error, log, owner.formatError);
    } finally {
      if (!streamed)
        stopTimer({ status: response.destroyed && !response.writableEnded ? 499 : response.statusCode });
    }
  }

  // Probes and metrics read little, and must answer when requests have taken all their connections.
  const isProbe = route.plugin === 'core' && route.options.access === 'open';

  return (request, response) => {
    const context = contextOf(route, request, response, host);
    if (isProbe) return respond(response, context);
    const reads = indexer.requestReads();
    context.signal.addEventListener('abort', () => response.writableEnded || reads.abandon());
    return reads.run(() => respond(response, context, () => reads.limitEachRead()));
  };
}

function contextOf(route: Route, request: Request, response: ExpressResponse, host: Host): RequestContext {
  const controller = new AbortController();
  host.open.add(controller);
  response.once('close', () => {
    host.open.delete(controller);
    controller.abort(requestOver);
  });
  return {
    method: route.method,
    url: urlOf(request),
    headers: request.headers,
    caller: { ip: (request.ip ?? '').replace(/^::ffff:(?=\d+\.)/, ''), admin: false },
    signal: controller.signal,
    abort: () => controller.abort(requestOver),
    setHeader: (name, value) => void response.setHeader(name, value),
    cacheSize: () => host.cache.size(),
  };
}

async function runHandler(
  route: Route,
  input: RouteInput,
  context: RequestContext,
  response: ExpressResponse,
): Promise<Answer | Response> {
  // The handler's own headers belong to the answer, and are cached with it. Those of middleware are not.
  const headers: Record<string, string> = {};
  const setHeader = (name: string, value: string): void => {
    response.setHeader(name, value);
    headers[name] = value;
  };
  const result = await route.handler({ ...context, ...input, setHeader });
  return result instanceof Response ? result : { json: toJsonText(result ?? null), headers };
}

function adminOnly({ headers }: RequestContext): HttpError {
  const how =
    'enable the api-keys plugin, run "starwake keys create <name> --admin", and send it as X-API-Key';
  return headers['x-api-key'] || headers.authorization
    ? new HttpError(403, 'forbidden', `this key is not an admin key; to get one, ${how}`)
    : new HttpError(401, 'unauthorized', `this route needs an admin key: ${how}`, {
        'WWW-Authenticate': 'Bearer',
      });
}

function stopping(): HttpError {
  return new HttpError(503, 'unavailable', 'the server is stopping; try again shortly', {
    'Retry-After': '1',
  });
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
