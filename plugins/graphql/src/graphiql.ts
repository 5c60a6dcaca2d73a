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

let page: Promise<Buffer> | undefined;

/** One page that holds all of its assets. It is 9 MB, so it is loaded on first use and kept compressed. */
export async function graphiqlPage(): Promise<Response> {
  page ??= import('@graphql-yoga/render-graphiql').then(({ renderGraphiQL }) =>
    promisify(gzip)(
      renderGraphiQL({ title: 'Starwake GraphQL', defaultQuery, subscriptionsProtocol: 'GRAPHQL_SSE' }),
    ),
  );
  return new Response(new Uint8Array(await page), {
    headers: {
      'Content-Type': 'text/html; charset=utf-8',
      'Content-Encoding': 'gzip',
      'Cache-Control': 'private, max-age=3600',
      'Content-Security-Policy': `default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:; frame-ancestors 'self'`,
    },
  });
}
