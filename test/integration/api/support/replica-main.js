// Serves a database in a process of its own. Its one argument is a config, as JSON.
import process from 'node:process';
import { startApi } from '@starwake/api';
import { openIndexer, resolveConfig } from '@starwake/core/internal';

const ignore = () => undefined;
const log = { debug: ignore, info: ignore, warn: ignore, error: ignore, child: () => log };
const config = await resolveConfig(JSON.parse(process.argv[2]), { folder: process.cwd() });
const { url } = await startApi(await openIndexer(config, { log, roles: ['api'] }));
process.stdout.write(url);
process.stdin.on('end', () => process.exit()).resume();
