import { HttpError, type RequestContext, type Route, toJsonText } from '@starwake/core';
import { isHttpError } from '@starwake/core/internal';
import type { RequestHandler } from 'express';
import type { Answer } from '../cache/store.js';
import { inputReader, type RouteInput } from '../validation/input.js';
import { Exchange, type Host } from './exchange.js';
import { isHandshake } from './handshake.js';
import { sendBody, sendError, sendHead, sendJson } from './respond.js';
import type { Endpoint } from './route-table.js';
import { hasKey, SocketRoute } from './socket-route.js';
import { isEventStream, type OpenStreams } from './streams.js';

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

  /** Adds the checked input to the request's context. */
  async function validate({ response, context }: Exchange): Promise<RequestContext & RouteInput> {
    return Object.assign(context, await readInput(response.req, response, context.url));
  }

  function handle(exchange: Exchange): Promise<Answer | Response> {
    return indexer.serve(() => runHandler(route, exchange), route.method === 'GET');
  }

  const sockets = new SocketRoute(route, host, log, { admit, validate, handle });

  async function respond(exchange: Exchange, onAnswer?: () => void): Promise<void> {
    const { response, context } = exchange;
    const began = performance.now();
    let isTimed = false;
    const stopTimer = (status: number): void => {
      if (!isTimed) metrics.timeRequest(route, status, (performance.now() - began) / 1000);
      isTimed = true;
    };
    try {
      if (isHandshake(response.req)) return stopTimer(await sockets.open(exchange, onAnswer));
      await admit(context);
      const request = await validate(exchange);
      const result = await (route.options.cache
        ? cache.through(route, request, () => handle(exchange))
        : handle(exchange));
      onAnswer?.();
      if (!(result instanceof Response)) return sendJson(response.set(result.headers), result.json);
      if (isEventStream(result)) await admitStream(result, exchange, host.streams);
      sendHead(response, result);
      stopTimer(result.status);
      await sendBody(response, result, exchange.signal, limits.stallMs);
    } catch (error) {
      onAnswer?.();
      // An aborted request is not logged as a failure.
      sendError(
        response,
        exchange.isOver && !isHttpError(error) ? stopping() : error,
        log,
        owner.formatError,
      );
    } finally {
      stopTimer(response.destroyed && !response.writableEnded ? 499 : response.statusCode);
    }
  }

  // Probes and metrics read little, and must answer when requests have taken all their connections.
  const isProbe = route.plugin === 'core' && route.options.access === 'open';

  return (_request, response) => {
    if (isProbe) return respond(new Exchange(route, response, host));
    const reads = indexer.requestReads();
    const exchange = new Exchange(route, response, host, () => reads.abandon());
    return reads.run(() => respond(exchange, () => reads.limitEachRead()));
  };
}

async function runHandler(route: Route, { context, response }: Exchange): Promise<Answer | Response> {
  // The handler's own headers belong to the answer, and are cached with it. Those of middleware are not.
  const headers: Record<string, string> = {};
  context.setHeader = (name, value) => {
    response.setHeader(name, value);
    headers[name] = value;
  };
  const result = await route.handler(context as RequestContext & RouteInput);
  return result instanceof Response ? result : { json: toJsonText(result ?? null), headers };
}

async function admitStream(stream: Response, { signal }: Exchange, streams: OpenStreams): Promise<void> {
  try {
    streams.admit(signal);
  } catch (error) {
    await stream.body?.cancel();
    throw error;
  }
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
