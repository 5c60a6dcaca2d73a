import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { testFolder } from '@starwake/testing/vitest';
import { expect, it } from 'vitest';
import { readConfigFile } from './config-file.js';

it.each(['CONFIG.YAML', 'config.Json'])('reads %s, whatever the case of its extension', async (name) => {
  const folder = testFolder();
  writeFileSync(join(folder, name), '{ "network": "testnet" }');
  expect((await readConfigFile(join(folder, name), folder))?.contents).toEqual({ network: 'testnet' });
});
