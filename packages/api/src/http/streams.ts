import { type Change, HttpError, type StreamFormat, type Table, toJsonText } from '@starwake/core';
import type { Gauge } from 'prom-client';
import { Upgrade } from './connection.js';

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
  format: StreamFormat<Table>,
  heartbeatMs: number,
): Promise<Response> {
  const start = await changes.next();
  let heartbeat: NodeJS.Timeout;
  const body = new ReadableStream<Uint8Array>({
    start(controller) {
      if (start.value) controller.enqueue(Buffer.from(`retry: 1000\n${eventText(start.value, format)}`));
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
      if (next.value) controller.enqueue(Buffer.from(eventText(next.value, format)));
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

function eventText(change: Change, format: StreamFormat<Table>): string {
  const message = messageOf(change, format);
  return `id: ${change.cursor}\n${message ? `event: ${message.name}\ndata: ${message.data}\n` : ''}\n`;
}

/** The same messages for a WebSocket, each as one JSON object. */
export async function socketStream(
  changes: AsyncGenerator<Change, void>,
  format: StreamFormat<Table>,
): Promise<Upgrade> {
  const start = await changes.next();
  return new Upgrade(
    async (connection) => {
      for (let next = start; next.value; next = await changes.next()) {
        const message = messageOf(next.value, format);
        const rest = message ? `,"event":${JSON.stringify(message.name)},"data":${message.data}` : '';
        await connection.send(`{"id":${JSON.stringify(next.value.cursor)}${rest}}`);
      }
    },
    () => void changes.return(),
  );
}

/** Live streams are given the same row objects. */
const rowTexts = new WeakMap<object, string>();

/** A change's name and its data as JSON. One that only marks progress has neither. */
function messageOf(change: Change, format: StreamFormat<Table>): { name: string; data: string } | undefined {
  if (change.type === 'position') return undefined;
  if (change.type === 'remove') return { name: 'remove', data: toJsonText(change.key) };
  if (change.type === 'reset') return { name: 'reset', data: toJsonText({ reason: change.reason }) };
  const name = format.name ?? 'row';
  if (format.view) return { name, data: toJsonText(format.view(change.row)) };
  const data = rowTexts.get(change.row) ?? toJsonText(change.row);
  rowTexts.set(change.row, data);
  return { name, data };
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

  /** Counts a stream until its signal aborts, or throws a 503. */
  admit(signal: AbortSignal): void {
    if (signal.aborted) return;
    if (this.count >= this.limit) {
      const message = `this server allows ${this.limit} open streams (api.maxStreams); try again shortly`;
      throw new HttpError(503, 'too_many_streams', message, { 'Retry-After': '5' });
    }
    this.gauge.set(++this.count);
    signal.addEventListener('abort', () => this.gauge.set(--this.count));
  }
}
