import { useLayoutEffect } from 'preact/hooks';
import { fetchJson, urlOf } from '../data/api.js';
import { routeOf, viewsOn } from '../data/catalog.js';
import { useLoad } from '../data/loading.js';
import { changed, visit } from '../location.js';
import { Badge, Card, type Child, Choices, Folded, Heading, Prose } from '../parts/layout.js';
import { Show } from '../parts/states.js';
import { href } from '../paths.js';
import { type Operation, OperationDetails, type Schemas } from './api-operation.js';

interface OpenApi {
  readonly paths: Readonly<Record<string, Readonly<Record<string, Omit<Operation, 'path' | 'method'>>>>>;
  readonly components: { readonly schemas: Schemas };
}

function Routes({ api }: { api: OpenApi }): Child {
  const { query } = visit.value;
  useLayoutEffect(() => document.querySelector('.operation[open]')?.scrollIntoView({ block: 'center' }), []);
  const operations = Object.entries(api.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, rest]): Operation => ({
      ...rest,
      path,
      method: method.toUpperCase(),
    })),
  );
  const plugins = [...new Set(['core', ...operations.flatMap(({ tags }) => tags).sort()])];
  const current = plugins.find((name) => name === query.plugin) ?? 'core';
  const entries = operations
    .filter(({ tags }) => tags.includes(current))
    .map((operation) => {
      const { method, path, operationId: route } = operation;
      const summary = (
        <summary class="row">
          <Badge tone={method === 'GET' ? 'series-0' : 'series-2'}>{method}</Badge>
          <code>{path}</code>
          <span class="faint">
            <Prose text={operation.summary} />
          </span>
          {!!operation.security && <Badge tone="warn">admin key</Badge>}
        </summary>
      );
      return (
        <Folded key={route} class="operation" summary={summary} open={query.route === route}>
          {() => (
            <div class="stack padded">
              <OperationDetails operation={operation} schemas={api.components.schemas} />
              <a href={href('/api', { plugin: current, route })}>Link to this route</a>
            </div>
          )}
        </Folded>
      );
    });
  return (
    <>
      <Choices
        kind="tabs"
        label="Plugin"
        items={plugins.map((plugin) => [plugin, changed({ plugin, route: undefined }), plugin === current])}
      />
      <Card title="Routes">{entries}</Card>
    </>
  );
}

export function ApiPage(): Child {
  const url = urlOf('/openapi.json');
  const loaded = useLoad(url, () => fetchJson<OpenApi>(url));
  return (
    <>
      <Heading title="API">
        Every route of this server. Open one to try it.
        <a href={url}>OpenAPI document</a>
        {viewsOn('api').map((view) => (
          <a href={urlOf(routeOf(view, view.route ?? ''))}>{view.title}</a>
        ))}
      </Heading>
      <Show loaded={loaded}>{(api) => <Routes api={api} />}</Show>
    </>
  );
}
