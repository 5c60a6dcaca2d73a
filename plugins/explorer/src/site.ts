import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { HttpError, type Routes, type View } from '@starwake/core';

const site = new URL('../dist/site/', import.meta.url);

/** What `bundle.js` writes. */
const mediaTypes = { 'main.js': 'text/javascript', 'main.css': 'text/css', 'logo.svg': 'image/svg+xml' };

/** A browser cannot resolve a package's name, and the policy allows no inline import map. */
const KIT_IMPORT = /(\bfrom\s*)(["'])@starwake\/plugin-explorer\/browser(?:\/jsx-runtime)?\2/g;

/** Trusted types make the browser refuse any string as markup, should chain text ever reach such a sink. */
const policy = [
  "default-src 'none'",
  ...['script', 'style', 'img', 'connect'].map((kind) => `${kind}-src 'self'`),
  ...['base-uri', 'form-action', 'frame-ancestors'].map((directive) => `${directive} 'none'`),
  "require-trusted-types-for 'script'",
].join('; ');

function digestOf(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 24);
}

/** The name that a view's file is served under, which does not give away its path. */
export function moduleName({ href }: URL): string {
  return `view-${digestOf(href)}.js`;
}

/** The page and its files hold no data, and must load before they can ask for a key. */
export function addSiteRoutes(routes: Routes, views: readonly View[]): void {
  const options = { access: 'open', hidden: true, allowUnknownQuery: true } as const;
  const files = new Map<string, { url: URL; type: string }>([
    ...Object.entries(mediaTypes).map(([name, type]) => [name, { url: new URL(name, site), type }] as const),
    ...views.flatMap(({ module: url }) =>
      url ? [[moduleName(url), { url, type: 'text/javascript' }] as const] : [],
    ),
  ]);

  routes.get('/', { summary: 'The explorer', ...options }, ({ url }) => {
    const headers = {
      'Content-Type': 'text/html; charset=utf-8',
      'Content-Security-Policy': policy,
      'Referrer-Policy': 'no-referrer',
    };
    return new Response(pageAt(url.pathname), { headers });
  });

  routes.get(
    '/explorer/assets/:file',
    { summary: "The explorer's files", params: { file: { type: 'string' } }, ...options },
    async ({ params, headers }) => {
      const file = files.get(params.file);
      if (!file) throw new HttpError(404, 'not_found', 'the explorer has no such file');
      const text = await readFile(file.url, 'utf8').catch(() => {
        throw new HttpError(500, 'not_built', `${params.file} has not been built; run "npm run build"`);
      });
      const ETag = `"${digestOf(text)}"`;
      const unchanged = headers['if-none-match'] === ETag;
      return new Response(unchanged ? null : text.replace(KIT_IMPORT, '$1"./main.js"'), {
        status: unchanged ? 304 : 200,
        headers: { 'Content-Type': `${file.type}; charset=utf-8`, 'Cache-Control': 'no-cache', ETag },
      });
    },
  );
}

/** Every address in it is relative, so it works at any mount point and behind a proxy's prefix. */
function pageAt(path: string): string {
  const parents = path.split('/').slice(1);
  const last = parents.pop();
  const assets = `./${last ? `${encodeURIComponent(last)}/` : ''}explorer/assets`;
  return `<!doctype html>
<html lang="en" data-api="./${'../'.repeat(parents.length)}">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>Starwake</title>
    <link rel="icon" href="${assets}/logo.svg" />
    <link rel="stylesheet" href="${assets}/main.css" />
    <script type="module" src="${assets}/main.js"></script>
  </head>
  <body><noscript>The explorer needs JavaScript. The API is described at /openapi.json.</noscript></body>
</html>
`;
}
