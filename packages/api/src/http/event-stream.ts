import { type Change, toJsonText } from '@starwake/core';

const headers = {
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
      if (start.value) controller.enqueue(Buffer.from(`retry: 1000\n${messageOf(start.value, rowName)}`));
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
      if (next.value) controller.enqueue(Buffer.from(messageOf(next.value, rowName)));
      else controller.close();
    },
    cancel() {
      clearInterval(heartbeat);
      // Not awaited: a read under way ends only when the request's signal aborts, which follows this.
      void changes.return();
    },
  });
  return new Response(body, { headers });
}

function messageOf(change: Change, rowName: string): string {
  const id = `id: ${change.cursor}\n`;
  if (change.type === 'position') return `${id}\n`;
  const [name, data] = change.type === 'row' ? [rowName, change.row] : ['reset', { reason: change.reason }];
  return `${id}event: ${name}\ndata: ${toJsonText(data)}\n\n`;
}
