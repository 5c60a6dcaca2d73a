import { createRequire, register } from 'node:module';
import { pathToFileURL } from 'node:url';
import { MessageChannel, type MessagePort } from 'node:worker_threads';

let hook: MessagePort | undefined;

function registerHook(): MessagePort {
  const { port1, port2 } = new MessageChannel();
  register('./import-hook.js', { parentURL: import.meta.url, data: port2, transferList: [port2] });
  return port1;
}

/** Makes the next import of these files read them again. */
export function forgetModules(files: readonly string[]): void {
  const { cache } = createRequire(import.meta.url);
  for (const file of files) delete cache[file];
  // Node itself imports JavaScript modules, and TypeScript goes through the cache above.
  const native = files.filter((file) => /\.m?js$/.test(file)).map((file) => pathToFileURL(file).href);
  if (native.length > 0) (hook ??= registerHook()).postMessage(native);
}
