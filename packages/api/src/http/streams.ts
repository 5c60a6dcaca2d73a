import { type Change, HttpError, toJsonText } from '@starwake/core';
import type { Response as ExpressResponse } from 'express';
import type { Gauge } from 'prom-client';

/** The bounds on long-lived answers. */
export interface StreamLimits {
  /** Proxies close connections that stay silent. */
  readonly heartbeatMs: number;
  /** How long a client may read nothing of a streamed answer before it is dropped. */
  readonly stallMs: number;
}

export const defaultLimits: StreamLimits = { heartbeatMs: 15_000, stallMs: 30_000 };

const streamHeaders = {
  'Content-Type': 'text/event-stream; charset=utf-8',
  'Cache-Control': 'no-store, no-transform',
  // Or nginx holds messages back until its buffer fills.
  'X-Accel-Buffering': 'no',
};

/** Sends changes as server-sent events. It resolves once the starting point is fixed. */
export async function eventStream(
  changes: AsyncGenerator<Change, void>,
  rowName: 'event' | 'row',
  heartbeatMs: number,
): Promise<Response> {
  const start = await changes.next();
  let heartbeat: NodeJS.Timeout;
  const body = new ReadableStream<Uint8Array>({
    start(controller) {
      if (start.value) controller.enqueue(Buffer.from(`retry: 1000\n${formatMessage(start.value, rowName)}`));
      heartbeat = setInterval(
        () => controller.desiredSize && controller.enqueue(Buffer.from(':\n\n')),
        heartbeatMs,
      );
    },
    async pull(controller) {
      let next: IteratorResult<Change, void> | undefined;
      try {
        next = await changes.next();
      } finally {
        if (!next?.value) clearInterval(heartbeat);
      }
      if (next.value) controller.enqueue(Buffer.from(formatMessage(next.value, rowName)));
      else controller.close();
    },
    cancel() {
      clearInterval(heartbeat);
      // Not awaited: a read under way ends only when the request's signal aborts, which follows this.
      void changes.return();
    },
  });
  return new Response(body, { headers: streamHeaders });
}

/** Live streams are given the same row objects. */
const rowTexts = new WeakMap<object, string>();

function formatMessage(change: Change, rowName: string): string {
  const id = `id: ${change.cursor}\n`;
  if (change.type === 'position') return `${id}\n`;
  if (change.type === 'row') {
    const text = rowTexts.get(change.row) ?? toJsonText(change.row);
    rowTexts.set(change.row, text);
    return `${id}event: ${rowName}\ndata: ${text}\n\n`;
  }
  const data = change.type === 'remove' ? change.key : { reason: change.reason };
  return `${id}event: ${change.type}\ndata: ${toJsonText(data)}\n\n`;
}

export function isEventStream({ headers }: Response): boolean {
  return headers.get('content-type')?.startsWith('text/event-stream') ?? false;
}

/** Bounds the live streams of all routes, those of plugins included. */
export class OpenStreams {
  private count = 0;

  constructor(
    private readonly limit: number,
    private readonly gauge: Gauge,
  ) {}

  /** Counts a stream until its connection closes, or cancels it and throws a 503. */
  async admit(stream: Response, connection: ExpressResponse): Promise<void> {
    if (connection.closed) return;
    if (this.count >= this.limit) {
      await stream.body?.cancel();
      const message = `this server allows ${this.limit} open streams (api.maxStreams); try again shortly`;
      throw new HttpError(503, 'too_many_streams', message, { 'Retry-After': '5' });
    }
    this.gauge.set(++this.count);
    connection.once('close', () => this.gauge.set(--this.count));
  }
}
