import type { AddRoute, ErrorFormat, Method, Middleware, Route, Routes } from '../plugin/routes.js';
import type { PluginRoutes } from '../runtime/indexer.js';

/** Gathers the routes that `declare` adds, under a mount point. */
export function collectRoutes(
  plugin: string,
  mount: string,
  declare: (routes: Routes) => void,
): PluginRoutes {
  const routes: Route[] = [];
  const middleware: Middleware[] = [];
  let formatError: ErrorFormat | undefined;
  const add =
    (method: Method): AddRoute =>
    (path, options, handler) => {
      const mounted = `/${`${mount}/${path}`.split('/').filter(Boolean).join('/')}`;
      // The host checks a request against the options, so the handler gets the types that they promise.
      routes.push({ method, path: mounted, plugin, options, handler } as unknown as Route);
    };
  declare({
    get: add('GET'),
    post: add('POST'),
    put: add('PUT'),
    patch: add('PATCH'),
    delete: add('DELETE'),
    use: (added) => void middleware.push(added),
    formatErrors: (format) => void (formatError = format),
  });
  return { plugin, overrides: false, routes, middleware, formatError };
}
