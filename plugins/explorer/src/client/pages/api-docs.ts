import { get, urlOf } from '../data/api.js';
import { type Child, h } from '../dom.js';
import { changed, href, type Visit } from '../location.js';
import { badge, card, choices, heading } from '../parts/layout.js';
import { later } from '../parts/states.js';
import { type Operation, operationDetails, type Schema } from './api-operation.js';
import { prose } from './tables.js';

interface OpenApi {
  readonly paths: Readonly<Record<string, Readonly<Record<string, Omit<Operation, 'path' | 'method'>>>>>;
  readonly components: { readonly schemas: Readonly<Record<string, Schema>> };
}

function entry(operation: Operation, { components }: OpenApi, { query, signal }: Visit): HTMLElement {
  const { method, path, operationId } = operation;
  const details = h(
    'details',
    'operation',
    h(
      'summary',
      'row',
      badge(method, method === 'GET' ? 'series-0' : 'series-2'),
      h('code', '', path),
      h('span', 'faint', prose(operation.summary)),
      !!operation.security && badge('admin key', 'warn'),
    ),
  );
  const link = h(
    'a',
    { href: href('/api', { plugin: operation.tags[0], route: operationId }) },
    'Link to this route',
  );
  const draw = (): void =>
    details.append(h('div', 'stack padded', operationDetails(operation, components.schemas, signal), link));
  details.addEventListener('toggle', draw, { once: true });
  details.open = query.route === operationId;
  if (details.open) requestAnimationFrame(() => details.scrollIntoView({ block: 'center' }));
  return details;
}

export function apiPage(visit: Visit): Child {
  const links = h('span', 'details', h('a', { href: urlOf('/openapi.json') }, 'OpenAPI document'));
  const body = later(async () => {
    const api = await get<OpenApi>('/openapi.json', {}, visit.signal);
    if (api.paths['/graphql']) links.append(h('a', { href: urlOf('/graphql') }, 'GraphiQL'));
    const operations = Object.entries(api.paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, rest]): Operation => ({
        ...rest,
        path,
        method: method.toUpperCase(),
      })),
    );
    const plugins = [...new Set(['core', ...operations.flatMap(({ tags }) => tags).sort()])];
    const current = plugins.find((name) => name === visit.query.plugin) ?? 'core';
    const tabs = plugins.map(
      (plugin) => [plugin, changed(visit, { plugin, route: undefined }), plugin === current] as const,
    );
    const entries = operations
      .filter(({ tags }) => tags.includes(current))
      .map((one) => entry(one, api, visit));
    return h('div', 'stack', choices('tabs', 'Plugin', tabs), card('Routes', entries));
  });
  return [heading('API', 'Every route of this server. Open one to try it.', links), body];
}
