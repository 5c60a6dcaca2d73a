import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

/** With these, the AWS SDK looks for credentials nowhere else. */
export const s3Environment = {
  AWS_ACCESS_KEY_ID: 'starwake-test',
  AWS_SECRET_ACCESS_KEY: 'a-secret-for-tests',
  AWS_REGION: 'us-east-1',
  AWS_EC2_METADATA_DISABLED: 'true',
};

async function freePorts(count: number): Promise<number[]> {
  const probes = Array.from({ length: count }, () => createServer().listen(0, '127.0.0.1'));
  await Promise.all(probes.map((probe) => once(probe, 'listening')));
  const ports = probes.map((probe) => (probe.address() as AddressInfo).port);
  await Promise.all(probes.map((probe) => once(probe.close(), 'close')));
  return ports;
}

/** SeaweedFS on loopback, with the bucket `history`. It accepts only the keys of `s3Environment`. */
export async function startSeaweed() {
  const folder = mkdtempSync(join(tmpdir(), 'starwake-s3-'));
  const credentials = [
    { accessKey: s3Environment.AWS_ACCESS_KEY_ID, secretKey: s3Environment.AWS_SECRET_ACCESS_KEY },
  ];
  const identities = [{ name: 'test', credentials, actions: ['Admin', 'Read', 'Write', 'List'] }];
  writeFileSync(join(folder, 's3.json'), JSON.stringify({ identities }));
  const names = ['s3', 'filer', 'master', 'volume'].flatMap((part) => [`${part}.port`, `${part}.port.grpc`]);
  const ports = await freePorts(names.length);
  const flags = {
    ...Object.fromEntries(names.map((name, at) => [name, ports[at]])),
    dir: folder,
    ip: '127.0.0.1',
    'ip.bind': '127.0.0.1',
    s3: true,
    's3.config': join(folder, 's3.json'),
    's3.port.iceberg': 0,
    's3.localSocket': join(folder, 's3.sock'),
    'filer.localSocket': join(folder, 'filer.sock'),
    'master.telemetry': false,
    'master.peers': 'none',
    'master.volumeSizeLimitMB': 64,
    'volume.max': 30,
    'volume.minFreeSpace': 0,
  };
  const args = Object.entries(flags).map(([name, value]) => `-${name}=${value}`);
  const child = spawn('weed', ['server', ...args], {
    cwd: folder,
    stdio: 'ignore',
    env: { PATH: process.env.PATH },
  });
  const exited = once(child, 'exit');
  const endpoint = `http://127.0.0.1:${ports[0]}`;
  const filer = `http://127.0.0.1:${ports[2]}/buckets/history`;
  const isUp = async () =>
    (await fetch(`${filer}/ready`, { method: 'PUT', body: 'yes' })).ok &&
    (await fetch(endpoint)).status === 403;
  while (!(await isUp().catch(() => false))) {
    if (child.exitCode !== null) throw new Error(`SeaweedFS exited with ${child.exitCode}.`);
    await sleep(200);
  }
  return {
    endpoint,
    /** The bucket over plain HTTP, with no keys. */
    filer,
    async close() {
      child.kill('SIGKILL');
      await exited;
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
