import { type Change, HttpError, type RequestContext, type Route, toJsonText } from '@starwake/core';
import { type Indexer, isHttpError } from '@starwake/core/internal';
import type { Request, RequestHandler, Response as ExpressResponse } from 'express';
import type { ResponseCache } from '../cache/response-cache.js';
import type { Answer } from '../cache/store.js';
import type { ApiMetrics } from '../metrics.js';
import { inputReader, type RouteInput } from '../validation/input.js';
import { Connection, Upgrade } from './connection.js';
import { checkOrigin, chooseProtocol, isHandshake, upgrade } from './handshake.js';
import { refusalFor, sendBody, sendError, sendHead, sendJson } from './respond.js';
import type { Endpoint } from './route-table.js';
import { SocketSession } from './socket-session.js';
import { eventStream, isEventStream, type OpenStreams, socketStream, type StreamLimits } from './streams.js';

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

  async function admit(context: RequestContext): Promise<void> {
    for (const step of middleware) await step(context, route);
    if (route.options.access === 'admin' && !context.caller.admin) throw adminOnly(context);
  }

  async function answer(response: ExpressResponse, context: RequestContext): Promise<Answer | Response> {
    if (isHandshake(response.req)) return answerHandshake(response, context);
    await admit(context);
    const input = await readInput(response.req, response, context.url);
    return cache.through(route, { ...context, ...input }, () =>
      indexer.serve(() => runHandler(route, input, context, response), route.method === 'GET'),
    );
  }

  async function answerHandshake(response: ExpressResponse, context: RequestContext): Promise<Upgrade> {
    const { socket } = route.options;
    checkOrigin(response.req, indexer.config.api.cors);
    const refusal = await admit(context).catch((error: unknown) => {
      if (socket?.authenticatesLater && isHttpError(error) && error.status === 401 && !hasKey(context))
        return error;
      throw error;
    });
    const input = await readInput(response.req, response, context.url);
    if (socket) {
      return new Upgrade((connection) => {
        const fail = (error: unknown): void => closeOver(connection, response, context, error);
        const session = { indexer, streams: host.streams, admit, fail };
        return socket.serve(new SocketSession(connection, context, session, refusal ?? undefined));
      });
    }
    const result = await indexer.serve(() => runHandler(route, input, context, response), true);
    if (result instanceof Upgrade) return result;
    if (result instanceof Response) await result.body?.cancel();
    throw new HttpError(400, 'bad_request', `${route.path} takes no WebSocket; /stream/… paths do`);
  }

  /** The close code is 4000 more than the status that the error has in HTTP. */
  function closeOver(
    connection: Connection,
    response: ExpressResponse,
    { signal }: RequestContext,
    error: unknown,
  ): void {
    if (signal.aborted) return;
    const { status, message } = refusalFor(response, error, log);
    connection.close(4000 + status, message);
  }

  /** Gives the status of the handshake. The socket lives on by itself. */
  function openSocket(response: ExpressResponse, context: RequestContext, answer: Upgrade): number {
    const { signal } = context;
    if (signal.aborted) answer.release();
    signal.throwIfAborted();
    signal.addEventListener('abort', answer.release);
    const protocol = chooseProtocol(response.req, route.options.socket?.protocol);
    host.streams.admit(signal);
    const socket = upgrade(response, protocol, indexer.config.api.maxBodyBytes);
    if (!socket) return 400;
    const connection = new Connection(socket, response.req.socket, signal, limits);
    answer.serve(connection).then(
      () => connection.close(1000, ''),
      (error: unknown) => closeOver(connection, response, context, error),
    );
    return 101;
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
      if (result instanceof Upgrade) {
        stopTimer({ status: openSocket(response, context, result) });
        streamed = true;
        return;
      }
      if (isEventStream(result)) await admitStream(result, context, host.streams);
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
    stream(typed, format = {}) {
      const changes = typed as AsyncGenerator<Change, void>;
      return isHandshake(request)
        ? socketStream(changes, format)
        : eventStream(changes, format, host.limits.heartbeatMs);
    },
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

async function admitStream(
  stream: Response,
  { signal }: RequestContext,
  streams: OpenStreams,
): Promise<void> {
  try {
    streams.admit(signal);
  } catch (error) {
    await stream.body?.cancel();
    throw error;
  }
}

function hasKey({ headers }: RequestContext): boolean {
  return Boolean(headers['x-api-key'] || headers.authorization);
}

function adminOnly(context: RequestContext): HttpError {
  const how =
    'enable the api-keys plugin, run "starwake keys create <name> --admin", and send it as X-API-Key';
  return hasKey(context)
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
