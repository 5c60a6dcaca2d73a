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

it.each([
  ['c.yaml', 'api:\n\tport: 80\n', '2 | <tab>port: …'],
  ['c.yaml', 'network: testnet\ndatabase:\u00a0postgres://me:hunter2@db/x\napi: 1', 'database:<U+00A0>…:…:…'],
  ['c.yaml', 'a: 1\r\nsecret: hunter2: hunter2\r\n', '2 | secret: …: …'],
  ['c.yaml', 'secret: *hunter2\n', '1 | secret: …'],
  ['c.yaml', 'secret: !hunter2\n', '1 | secret: …'],
  ['c.yaml', 'plugins: [a, { secret: hunter2 }\n', '1 | plugins: […, { secret: … }'],
  ['c.json', '{\n"secret": "hunter2"\u200b, "port": 1 }', '2 | "secret": "…"<U+200B>, "port": … }'],
  ['c.json', `{ "a": "${'hunter2,'.repeat(999)}" "b": 1 }`, '…," "…": … }'],
  ['c.ts', "export default {\n  secret:\u200b 'hunter2',\n};", "2 |   secret:<U+200B> '…',"],
])('shows the line at fault in %s, and no value (%#)', async (name, text, line) => {
  const file = join(testFolder(), name);
  writeFileSync(file, text);
  const reading = readConfigFile(file, '.');
  await expect(reading).rejects.toThrow(line);
  await expect(reading).rejects.not.toThrow(/hunter2|\u200b/);
});
