// Runs within `lerna version`, which raises every range between the packages but those of peers.

import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, workspaces } from './workspaces.js';

const versions = new Map(workspaces.map(({ manifest }) => [manifest.name, manifest.version]));

for (const { folder, manifest } of workspaces) {
  for (const name of Object.keys(manifest.peerDependencies ?? {})) {
    if (versions.has(name)) manifest.peerDependencies[name] = `^${versions.get(name)}`;
  }
  const file = join(folder, 'package.json');
  writeFileSync(file, `${JSON.stringify(manifest, null, 2)}\n`);
  execFileSync('git', ['add', file], { cwd: root });
}
