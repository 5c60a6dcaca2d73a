import { randomUUID } from 'node:crypto';
import { HttpError, StarwakeError } from '@starwake/core';
import { messageOf, type Method } from '@starwake/core/internal';
import cors from 'cors';
import express, {
  type Express,
  type NextFunction,
  type Request,
  type RequestHandler,
  type Response as ExpressResponse,
} from 'express';
import { shorten } from '../validation/check.js';
import { isDecodable } from '../validation/input.js';
import { dispatcher } from './dispatch.js';
import type { Host } from './exchange.js';
import { sendError } from './respond.js';
import { type Endpoint, nameOf } from './route-table.js';

export function createApp(endpoints: readonly Endpoint[], host: Host): Express {
  const { config, log } = host.indexer;
  const app = express()
    .disable('x-powered-by')
    .disable('etag')
    .enable('case sensitive routing')
    .set('query parser', false)
    .set('trust proxy', [...config.api.trustedProxies]);

  app.use(commonHeaders, ...crossOrigin(config.api.cors), escapeMalformedPath);
  for (const endpoint of endpoints) addRoute(app, endpoint, host);

  // Only a request that no route took comes this far.
  const others = new WeakMap<Request, Endpoint[]>();
  for (const endpoint of endpoints) {
    app.all(endpoint.route.path, (request, _response, next) => {
      others.set(request, [...(others.get(request) ?? []), endpoint]);
      next();
    });
  }
  app.use((request, response) => {
    const samePath = others.get(request) ?? [];
    const timer = host.metrics.requestSeconds.startTimer({ method: request.method, route: 'unmatched' });
    sendError(response, unmatched(request, samePath), log, samePath[0]?.owner.formatError);
    timer({ status: response.statusCode });
  });
  app.use((error: unknown, _request: Request, response: ExpressResponse, next: NextFunction) => {
    if (response.headersSent) next(error);
    else sendError(response, error, log);
  });
  return app;
}

function addRoute(app: Express, endpoint: Endpoint, host: Host): void {
  const { route } = endpoint;
  try {
    app[route.method.toLowerCase() as Lowercase<Method>](route.path, dispatcher(endpoint, host));
  } catch (cause) {
    const message = `The route ${nameOf(route)} is declared wrongly: ${messageOf(cause)}`;
    throw new StarwakeError('invalid_route', message, { plugin: route.plugin, cause });
  }
}

function commonHeaders(request: Request, response: ExpressResponse, next: NextFunction): void {
  const given = request.get('x-request-id');
  response.setHeader('X-Request-ID', given && /^[\w.:=-]{1,128}$/.test(given) ? given : randomUUID());
  response.setHeader('X-Content-Type-Options', 'nosniff');
  next();
}

/** Lets such a request reach its route, which refuses it in its own plugin's format. */
function escapeMalformedPath(request: Request, _response: ExpressResponse, next: NextFunction): void {
  if (!isDecodable(request.path)) request.url = request.url.replaceAll('%', '%25');
  next();
}

function unmatched({ method, path }: Request, samePath: readonly Endpoint[]): HttpError {
  if (samePath.length === 0) {
    return new HttpError(404, 'not_found', `no route at ${shorten(path)}; /openapi.json lists them all`);
  }
  const methods = samePath.flatMap(({ route }) => (route.method === 'GET' ? ['GET', 'HEAD'] : route.method));
  const allow = [...new Set(methods)].join(', ');
  return new HttpError(405, 'method_not_allowed', `${method} is not allowed here; use ${allow}`, {
    Allow: allow,
  });
}

/** Lets pages of the listed origins call the API. Keys travel in headers, so cookies are never allowed. */
function crossOrigin(origins: readonly string[]): RequestHandler[] {
  const options = {
    origin: origins.includes('*') ? '*' : [...origins],
    methods: 'GET, POST, PUT, PATCH, DELETE',
    // The wildcard does not cover Authorization.
    allowedHeaders: '*, Authorization',
    exposedHeaders: '*',
    maxAge: 7200,
  };
  return origins.length > 0 ? [cors(options)] : [];
}
