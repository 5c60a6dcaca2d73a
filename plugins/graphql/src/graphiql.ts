import { promisify } from 'node:util';
import { gzip } from 'node:zlib';

const defaultQuery = `{
  events(first: 5) {
    nodes {
      ledger
      contractId
      eventName
      decodedValue
    }
  }
}
`;

/** Sends the key that was entered in the explorer. GraphiQL's own headers would be saved beyond this tab. */
const keyScript = `<script>
  const plainFetch = fetch;
  window.fetch = (url, init) => {
    const key = sessionStorage.getItem('starwake-api-key');
    const headers = new Headers(init?.headers);
    if (key && !headers.has('X-API-Key') && !headers.has('Authorization')) headers.set('X-API-Key', key);
    return plainFetch(url, { ...init, headers });
  };
</script>`;

const pages = new Map<string | undefined, Promise<Buffer>>();

async function render(endpoint: string | undefined): Promise<Buffer> {
  const { renderGraphiQL } = await import('@graphql-yoga/render-graphiql');
  const html = renderGraphiQL({
    title: 'Starwake GraphQL',
    defaultQuery,
    subscriptionsProtocol: 'GRAPHQL_SSE',
    endpoint,
  });
  return promisify(gzip)(html.replace('</title>', `</title>${keyScript}`));
}

/**
 * One page that holds all of its assets. It is 9 MB, so it is loaded on first use and kept compressed.
 * It sends queries to its own address, or to an `endpoint` relative to that.
 */
export async function graphiqlPage(endpoint?: string): Promise<Response> {
  const page = pages.get(endpoint) ?? render(endpoint);
  pages.set(endpoint, page);
  return new Response(new Uint8Array(await page), {
    headers: {
      'Content-Type': 'text/html; charset=utf-8',
      'Content-Encoding': 'gzip',
      'Cache-Control': 'private, max-age=3600',
      'Content-Security-Policy': `default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:; frame-ancestors 'self'`,
    },
  });
}
