// Draws a view that a plugin has declared: its table, or its own module.

import type { FunctionComponent } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { noAnswer, ownUrl, request } from '../data/api.js';
import { routeOf, tableNamed, type ViewInfo } from '../data/catalog.js';
import { useLoad } from '../data/loading.js';
import { visit } from '../location.js';
import { TableBrowser } from '../tables/browser.js';
import { Card, type Child, Empty } from './layout.js';
import { Failure, Show } from './states.js';

/** What a view's component is given. */
export interface ViewProps {
  /** The address or the hash that the page is about. Empty for a page in the menu. */
  readonly id: string;
  /** The view's own path in the explorer, such as `/markets`. */
  readonly path: string;
  /** The segments that follow that path. */
  readonly rest: readonly string[];
  readonly query: Readonly<Record<string, string>>;
  /** The path of one of the plugin's routes, wherever they are mounted. */
  route(path: string): string;
  /** The name that one of the plugin's tables is served under. */
  table(declaredName: string): string;
}

type PlacedProps = Pick<ViewProps, 'id' | 'path' | 'rest'> & { readonly view: ViewInfo };
type Module = Readonly<Record<string, FunctionComponent<ViewProps> | undefined>>;

const modules = new Map<string, Module>();
let failures = 0;

async function importModule(name: string): Promise<Module> {
  // A browser remembers a failed import, so the next attempt needs another address.
  const url = ownUrl(`assets/${name}`, { attempt: failures || undefined });
  try {
    const module = modules.get(name) ?? ((await import(url)) as Module);
    modules.set(name, module);
    return module;
  } catch (error) {
    failures++;
    // Only this tells a broken module from a server that is down.
    await (await request(url)).text().catch(noAnswer);
    throw error;
  }
}

function ModuleView({ view, ...place }: PlacedProps): Child {
  const { module = '', component = 'default', tableNames } = view;
  const loaded = useLoad(module, () => importModule(module));
  const [error, reset] = useErrorBoundary();
  if (error)
    return (
      <Card>
        <Failure error={new Error(`The view of ${view.plugin} failed: ${error}`)} retry={reset} />
      </Card>
    );
  return (
    <Show loaded={loaded}>
      {({ [component]: Component }) =>
        Component ? (
          <Component
            {...place}
            query={visit.value.query}
            route={(path) => routeOf(view, path)}
            table={(name) => tableNames[name] ?? name}
          />
        ) : (
          <Failure error={`The module of ${view.plugin} has no export named ${component}.`} />
        )
      }
    </Show>
  );
}

export function PluginView(props: PlacedProps): Child {
  const { view, id } = props;
  if (view.module) return <ModuleView key={view.slug} {...props} />;
  const table = tableNamed(view.table);
  if (!table)
    return (
      <Card>
        <Empty title={`${view.table} has not been built yet`} />
      </Card>
    );
  return <TableBrowser key={view.slug} table={table} view={view} id={id} />;
}
