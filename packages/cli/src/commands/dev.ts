import { DevServer } from '../authoring/dev/dev-server.js';
import { Project } from '../authoring/dev/project.js';
import type { ConfigOptions } from '../config/flags.js';
import { createLogger } from '../process/logger.js';
import { stopSignal } from '../process/stop-signal.js';
import { statusLine } from '../terminal/status-line.js';

export async function dev(options: ConfigOptions): Promise<void> {
  process.setSourceMapsEnabled(true);
  const log = createLogger();
  await new DevServer(new Project(options), log).serve(stopSignal(log)).finally(() => statusLine.clear());
}
