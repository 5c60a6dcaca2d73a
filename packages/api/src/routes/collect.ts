import type { Route, Routes } from '@starwake/core';
import type { Method, PluginRoutes } from '@starwake/core/internal';

export function collectRoutes(plugin: string): { routes: Pick<Routes, 'get'>; collected: PluginRoutes } {
  const added: Route[] = [];
  const method: Method = 'GET';
  return {
    routes: {
      get: (path, options, handler) =>
        void added.push({ method, path, plugin, options, handler } as unknown as Route),
    },
    collected: { plugin, overrides: false, routes: added, middleware: [] },
  };
}
