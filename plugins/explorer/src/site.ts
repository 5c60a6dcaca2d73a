import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { extname } from 'node:path';
import { HttpError, type Routes } from '@starwake/core';

interface Asset {
  readonly body: string;
  readonly headers: { 'Content-Type': string; 'Cache-Control': string; ETag: string };
}

const folders = [new URL('../dist/client/', import.meta.url), new URL('../static/', import.meta.url)];

const mediaTypes: Readonly<Record<string, string>> = {
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/** Trusted types make the browser refuse any string as markup, should chain text ever reach such a sink. */
const policy = [
  "default-src 'none'",
  ...['script', 'style', 'img', 'connect'].map((kind) => `${kind}-src 'self'`),
  ...['base-uri', 'form-action', 'frame-ancestors'].map((directive) => `${directive} 'none'`),
  "require-trusted-types-for 'script'",
].join('; ');

/** The page and its files hold no data, and must load before they can ask for a key. */
export function addSiteRoutes(routes: Routes): void {
  const options = { access: 'open', hidden: true, allowUnknownQuery: true } as const;
  let assets: Map<string, Asset> | undefined;

  routes.get('/', { summary: 'The explorer', ...options }, ({ url }) => {
    const headers = {
      'Content-Type': 'text/html; charset=utf-8',
      'Content-Security-Policy': policy,
      'Referrer-Policy': 'no-referrer',
    };
    return new Response(pageAt(url.pathname), { headers });
  });

  routes.get(
    '/explorer/assets/*file',
    { summary: "The explorer's files", ...options },
    ({ url, headers }) => {
      const asset = (assets ??= readAssets()).get(url.pathname.split('/explorer/assets/').at(-1) ?? '');
      if (!asset) throw new HttpError(404, 'not_found', 'the explorer has no such file');
      const unchanged = headers['if-none-match'] === asset.headers.ETag;
      return new Response(unchanged ? null : asset.body, {
        status: unchanged ? 304 : 200,
        headers: asset.headers,
      });
    },
  );
}

function readAssets(): Map<string, Asset> {
  const assets = new Map<string, Asset>();
  for (const folder of folders) {
    for (const file of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
      const type = mediaTypes[extname(file)];
      if (!type) continue;
      const body = readFileSync(new URL(file, folder), 'utf8');
      const ETag = `"${createHash('sha256').update(body).digest('base64url')}"`;
      const headers = { 'Content-Type': `${type}; charset=utf-8`, 'Cache-Control': 'no-cache', ETag };
      assets.set(file.replaceAll('\\', '/'), { body, headers });
    }
  }
  return assets;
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
    <link rel="stylesheet" href="${assets}/frame.css" />
    <link rel="stylesheet" href="${assets}/controls.css" />
    <link rel="stylesheet" href="${assets}/data.css" />
    <link rel="stylesheet" href="${assets}/charts.css" />
    <script type="module" src="${assets}/main.js"></script>
  </head>
  <body><noscript>The explorer needs JavaScript. The API is described at /openapi.json.</noscript></body>
</html>
`;
}
