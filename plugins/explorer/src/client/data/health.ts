import { get } from './api.js';
import { repeat } from './live.js';
import type { Health } from './shapes.js';

type Report = Health | Error;

const listeners = new Set<(report: Report) => void>();
let latest: Report | undefined;

async function check(): Promise<void> {
  const answer = await get<Health>('/health').catch((error: Error) => error);
  const isOurs = answer instanceof Error || Array.isArray(answer.plugins);
  latest = isOurs ? answer : new Error('A plugin that is mounted at / answers in place of /health.');
  for (const listener of listeners) listener(latest);
}

/** `/health` needs no key and counts against no limit, so it can be asked often. */
export function pollHealth(): void {
  void check();
  void repeat(2, new AbortController().signal, check);
}

export function onHealth(listener: (report: Report) => void, signal?: AbortSignal): void {
  listeners.add(listener);
  signal?.addEventListener('abort', () => listeners.delete(listener));
  if (latest) listener(latest);
}
