import { expect, onTestFinished } from 'vitest';

export interface StreamMessage {
  id?: string;
  event?: string;
  data?: ReturnType<typeof JSON.parse>;
}

export interface EventStream {
  readonly messages: StreamMessage[];
  named(name: string): StreamMessage[];
  readonly ended: Promise<void>;
  close(): void;
}

/** Reads server-sent events in the background, until `close` or the end of the test. */
export async function openStream(url: string, init: RequestInit = {}): Promise<EventStream> {
  const abort = new AbortController();
  onTestFinished(() => abort.abort());
  const response = await fetch(url, { ...init, signal: abort.signal });
  expect(response.headers.get('content-type')).toContain('text/event-stream');
  const messages: StreamMessage[] = [];
  const read = async (): Promise<void> => {
    let rest = '';
    for await (const text of response.body!.pipeThrough(new TextDecoderStream())) {
      const blocks = (rest + text).split('\n\n');
      rest = blocks.pop() ?? '';
      for (const block of blocks) {
        const fields = Object.fromEntries(
          [...block.matchAll(/^(\w+): (.*)$/gm)].map((line) => line.slice(1)),
        );
        messages.push({ ...fields, data: fields.data && JSON.parse(fields.data) });
      }
    }
  };
  return {
    messages,
    named: (name: string) => messages.filter(({ event }) => event === name),
    ended: read().catch(() => undefined),
    close: () => abort.abort(),
  };
}
