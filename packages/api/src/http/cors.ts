import type { RequestHandler } from 'express';

/** Lets pages of the listed origins call the API. Keys travel in headers, so cookies are never allowed. */
export function cors(origins: readonly string[]): RequestHandler {
  const anyOrigin = origins.includes('*');
  const listed = new Set(origins.map((origin) => origin.replace(/\/$/, '').toLowerCase()));
  return (request, response, next) => {
    if (listed.size > 0 && !anyOrigin) response.vary('Origin');
    const origin = request.get('origin');
    if (!origin || !(anyOrigin || listed.has(origin))) return next();

    response.set({
      'Access-Control-Allow-Origin': anyOrigin ? '*' : origin,
      'Access-Control-Expose-Headers': '*',
    });
    if (request.method !== 'OPTIONS' || !request.get('access-control-request-method')) return next();

    response.status(204).set({
      'Access-Control-Allow-Methods': 'GET, POST, PUT, PATCH, DELETE',
      // The wildcard does not cover Authorization.
      'Access-Control-Allow-Headers': '*, Authorization',
      'Access-Control-Max-Age': '7200',
    });
    response.end();
  };
}
