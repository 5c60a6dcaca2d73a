import { backOff, pause } from '../base/waiting.js';
import type { Host } from '../host/host.js';
import type { HostedPlugin } from '../host/hosted-plugin.js';
import type { Task } from '../plugin/definition.js';
import type { Role } from '../plugin/hooks.js';

/** A task that has run this long counts as having recovered. */
const HEALTHY_MS = 60_000;
/** How long a stop waits for a task that ignores its signal. */
const STOP_GRACE_MS = 10_000;

/** Runs the plugins' tasks for these roles until the signal aborts. It never throws. */
export async function runTasks(
  { plugins }: Host,
  roles: readonly Role[],
  signal: AbortSignal,
): Promise<void> {
  const ended = new AbortController();
  const running = plugins.flatMap((plugin) =>
    plugin.tasks.filter(({ role }) => roles.includes(role)).map((task) => keepRunning(plugin, task, signal)),
  );
  void Promise.all(running).then(() => ended.abort());
  while (!signal.aborted) await pause(HEALTHY_MS, signal);
  await pause(STOP_GRACE_MS, ended.signal);
}

async function keepRunning(plugin: HostedPlugin, task: Task, signal: AbortSignal): Promise<void> {
  for (let failures = 0; !signal.aborted; await pause(backOff(failures++), signal)) {
    const started = Date.now();
    try {
      return await task.run(signal);
    } catch (error) {
      if (signal.aborted) return;
      plugin.log.error(
        { err: error },
        `${plugin.blame(error, `task ${task.name}`).message} It will be started again.`,
      );
      if (Date.now() - started >= HEALTHY_MS) failures = 0;
    }
  }
}
