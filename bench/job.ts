// The entry of a child process, which does one job. It loads only what that job needs.
const jobs = {
  servePages: async () => (await import('./page-server.js')).servePages,
  serveEvm: async () => (await import('./evm-server.js')).serveEvm,
  createTables: async () => (await import('./indexer.js')).createTables,
  ingest: async () => (await import('./indexer.js')).ingest,
  ingestWithAll: async () => (await import('./all-plugins.js')).ingestWithAll,
  rebuild: async () => (await import('./indexer.js')).rebuild,
  serve: async () => (await import('./indexer.js')).serve,
  serveBare: async () => (await import('./requests.js')).serveBare,
  ingestRowByRow: async () => (await import('./row-by-row.js')).ingestRowByRow,
  loadPostgres: async () => (await import('./ceilings.js')).loadPostgres,
  loadSqlite: async () => (await import('./ceilings.js')).loadSqlite,
  indexMatches: async () => (await import('./matches.js')).indexMatches,
  serveMatches: async () => (await import('./matches.js')).serveMatches,
  fillLog: async () => (await import('./loaded-indexer.js')).fillLog,
  serveLoaded: async () => (await import('./loaded-indexer.js')).serveLoaded,
  writeLoopedLake: async () => (await import('./lake.js')).writeLoopedLake,
  syncInputs: async () => (await import('./inputs.js')).syncInputs,
  archiveRecorded: async () => (await import('./archive.js')).archiveRecorded,
  moveToArchive: async () => (await import('./archive.js')).moveToArchive,
  rebuildWithPeak: async () => (await import('./archive.js')).rebuildWithPeak,
  measureLake: async () => (await import('./lake.js')).measureLake,
};

export type Jobs = { [Name in keyof typeof jobs]: Awaited<ReturnType<(typeof jobs)[Name]>> };

process.on('disconnect', () => process.exit());
const [name, input] = process.argv.slice(2) as [keyof Jobs, string];
const job = await jobs[name]();
process.send!({ result: await job(JSON.parse(input) as never) });
