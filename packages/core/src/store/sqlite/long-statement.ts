import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import { BUSY_TIMEOUT_MS } from './connect.js';

const program = `
  import('node:worker_threads').then(async ({ workerData: { driver, file, timeout, sql } }) => {
    const { createRequire } = await import('node:module');
    const connection = new (createRequire(driver)(driver))(file, { timeout });
    try {
      connection.exec(sql);
    } catch (error) {
      throw new Error(error.message);
    } finally {
      connection.close();
    }
  });`;

/** Runs SQL on a connection in another thread, so that this one goes on serving. */
export async function runInThread(file: string, sql: string): Promise<void> {
  const driver = createRequire(import.meta.url).resolve('better-sqlite3');
  const workerData = { driver, file, sql, timeout: BUSY_TIMEOUT_MS };
  await once(new Worker(program, { eval: true, workerData, execArgv: [] }), 'exit');
}
