import { fetchJson, urlOf } from '../data/api.js';
import { useLoad } from '../data/loading.js';
import { visit } from '../location.js';
import { Card, type Child, Copyable, Heading } from '../parts/layout.js';
import { Show } from '../parts/states.js';

/** An answer of the API, fetched with the key, which a plain link could not send. */
export function JsonPage({ path }: { path: string }): Child {
  const url = urlOf(path, visit.value.query);
  const loaded = useLoad(['json', url], async () => JSON.stringify(await fetchJson(url), null, 2));
  return (
    <>
      <Heading title="JSON">
        <Copyable text={url} />
      </Heading>
      <Card>
        <Show loaded={loaded}>
          {(text) => (
            <pre class="whole" tabindex={0}>
              {text}
            </pre>
          )}
        </Show>
      </Card>
    </>
  );
}
