import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';

/** `reply lost` does what was asked and hangs up. `corrupting` stores a file with one byte changed. */
export type StoreFault = 'down' | 'slow' | 'hung' | 'full' | 'reply lost' | 'corrupting';

const tagOf = (bytes: Buffer) => `"${createHash('md5').update(bytes).digest('hex')}"`;

function refuse(response: ServerResponse, status: number, code: string): void {
  response.writeHead(status).end(`<Error><Code>${code}</Code><Message>${code}</Message></Error>`);
}

/** The little of S3 that an archive uses, in memory, with faults that a real server cannot be made to have. */
export async function startSimulatedS3() {
  const objects = new Map<string, Buffer>();
  const store = {
    objects,
    /** The fault that a request meets, if any. Only a write meets `full`, `reply lost` or `corrupting`. */
    faultOf: (): StoreFault | undefined => undefined,
    onFault: (): void => undefined,
    reads: [] as string[],
  };
  const server = createServer(async (request, response) => {
    const url = new URL(request.url!, 'http://store');
    const key = decodeURIComponent(url.pathname).split('/').slice(2).join('/');
    const { method = '', headers } = request;
    const body = await buffer(request).catch(() => undefined);
    if (!body) return;
    let fault = store.faultOf();
    if (method !== 'PUT' && fault && !['down', 'slow', 'hung'].includes(fault)) fault = undefined;
    if (fault === 'corrupting' && !key.endsWith('.parquet')) fault = undefined;
    if (fault) store.onFault();
    if (fault === 'hung') return;
    if (fault === 'slow') await sleep(1500);
    if (fault === 'down')
      return void (Math.random() < 0.5 ? response.destroy() : refuse(response, 503, 'SlowDown'));
    if (fault === 'full') return refuse(response, 507, 'StorageFull');

    const present = objects.get(key);
    if (method === 'PUT') {
      const isRefused = headers['if-none-match']
        ? present
        : headers['if-match'] && headers['if-match'] !== (present && tagOf(present));
      if (isRefused) return refuse(response, 412, 'PreconditionFailed');
      if (fault === 'corrupting') body[body.length >> 1]! ^= 1;
      objects.set(key, body);
      return void (fault === 'reply lost' ? response.destroy() : response.end());
    }
    if (method === 'DELETE') return void (objects.delete(key), response.writeHead(204).end());
    if (url.searchParams.has('list-type')) {
      const listed = [...objects].filter(([name]) => name.startsWith(url.searchParams.get('prefix')!));
      const contents = listed.map(
        ([name, { length }]) => `<Contents><Key>${name}</Key><Size>${length}</Size></Contents>`,
      );
      return void response.end(`<ListBucketResult>${contents.join('')}</ListBucketResult>`);
    }
    if (!present) return refuse(response, 404, 'NoSuchKey');
    store.reads.push(key);
    const [, first = 0, last = Infinity] = /(\d+)-(\d+)/.exec(headers.range ?? '')?.map(Number) ?? [];
    response
      .writeHead(headers.range ? 206 : 200, { ETag: tagOf(present) })
      .end(present.subarray(first, last + 1));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(store, {
    archive: {
      location: 's3://simulated/log',
      endpoint: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    },
    close: () => void (server.close(), server.closeAllConnections()),
  });
}
