import { render } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { fetchJson, keyRefusal, ownUrl } from './data/api.js';
import { type Catalog, catalog } from './data/catalog.js';
import { edition, pollStatus } from './data/freshness.js';
import { useLoad } from './data/loading.js';
import { onKey } from './keyboard.js';
import { followLocation, settle, visit } from './location.js';
import type { Child } from './parts/layout.js';
import { KeyForm, Show } from './parts/states.js';
import { FrozenBanner } from './parts/status.js';
import { pageFor } from './routes.js';
import { TopBar } from './top-bar.js';

// The modules of plugins import these from this file.
export * from './kit.js';
export { jsx, jsxs } from 'preact/jsx-runtime';

function Page(): Child {
  const loaded = useLoad(
    ['catalog', edition.value],
    async () => (catalog.value = await fetchJson<Catalog>(ownUrl('catalog'))),
  );
  const current = visit.value;
  const lastPath = useRef(current.path);
  useLayoutEffect(() => {
    settle(current, current.path !== lastPath.current);
    lastPath.current = current.path;
  }, [current]);
  if (keyRefusal.value || current.path === '/key') return <KeyForm />;
  return catalog.value ? pageFor(current) : <Show loaded={loaded}>{() => null}</Show>;
}

function App(): Child {
  const main = useRef<HTMLElement>(null);
  return (
    <>
      <button class="skip" onClick={() => main.current?.focus()}>
        Skip to the content
      </button>
      <TopBar />
      <main ref={main} class="stack" tabindex={-1}>
        <FrozenBanner />
        <Page />
      </main>
      <footer class="bottom">
        <span class="keys">
          <kbd>/</kbd> search <kbd>j</kbd>
          <kbd>k</kbd> move through rows <kbd>n</kbd> next page
        </span>
        <span>Times are in UTC</span>
        <a href="#/key">API key</a>
      </footer>
    </>
  );
}

followLocation();
addEventListener('keydown', onKey);
void pollStatus();
document.body.replaceChildren();
render(<App />, document.body);
