import { type Route, StarwakeError } from '@starwake/core';
import type { PluginRoutes } from '@starwake/core/internal';

/** A route with the plugin that declared it. */
export interface Endpoint {
  readonly route: Route;
  readonly owner: PluginRoutes;
  /** The path's segments, with `:` for any parameter and `*` for any wildcard. */
  readonly shape: readonly string[];
}

/**
 * Every route that can be reached, in the order in which to try them: those that override first, then
 * literal segments before parameters. The order of the plugins plays no part.
 */
export function rankRoutes(owners: readonly PluginRoutes[]): Endpoint[] {
  const endpoints = owners.flatMap((owner) =>
    owner.routes.map((route) => ({ route, owner, shape: shapeOf(route.path) })),
  );
  refuseClashes(endpoints);
  const overriding = endpoints.filter(({ owner }) => owner.overrides);
  return endpoints
    .filter((endpoint) => endpoint.owner.overrides || !overriding.some((other) => covers(other, endpoint)))
    .sort((a, b) => precedence(a).localeCompare(precedence(b)));
}

function shapeOf(path: string): string[] {
  return path
    .split('/')
    .filter(Boolean)
    .map((segment) => segment.replace(/([:*])\w+/g, '$1'));
}

function precedence({ owner, shape }: Endpoint): string {
  const looseness = shape.map((segment) => {
    if (segment.includes('*')) return 3;
    if (segment === ':') return 2;
    return segment.includes(':') ? 1 : 0;
  });
  return [owner.overrides ? 0 : 1, ...looseness].join('');
}

function covers(wide: Endpoint, narrow: Endpoint): boolean {
  return (
    wide.route.method === narrow.route.method &&
    wide.shape.length === narrow.shape.length &&
    wide.shape.every(
      (segment, index) => segment === narrow.shape[index] || (segment === ':' && narrow.shape[index] !== '*'),
    )
  );
}

function refuseClashes(endpoints: readonly Endpoint[]): void {
  const taken = new Map<string, Route>();
  for (const { route, owner, shape } of endpoints) {
    const key = [owner.overrides, route.method, ...shape].join('/');
    const first = taken.get(key);
    if (first) {
      const fix =
        first.plugin === route.plugin
          ? 'Remove or rename one of them.'
          : `Move one with its "mount" option, such as { mount: '/${route.plugin}' }.`;
      throw new StarwakeError('route_clash', `${nameOf(first)} clashes with ${nameOf(route)}. ${fix}`, {
        plugin: route.plugin,
      });
    }
    taken.set(key, route);
  }
}

export function nameOf({ method, path, plugin }: Route): string {
  return `${method} ${path} of "${plugin}"`;
}
