export function pause(seconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, seconds * 1000));
}

export async function untilVisible(): Promise<void> {
  if (!document.hidden) return;
  await new Promise((resolve) => document.addEventListener('visibilitychange', resolve, { once: true }));
}

const MAX_REST_SECONDS = 30;

/** The seconds to wait after a request, so that an open tab cannot keep the server busy with a slow query. */
export function restAfter(started: number): number {
  return Math.min(MAX_REST_SECONDS, ((Date.now() - started) / 1000) * 5);
}
