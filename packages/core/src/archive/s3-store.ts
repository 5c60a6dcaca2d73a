import {
  DeleteObjectCommand,
  GetObjectCommand,
  paginateListObjectsV2,
  PutObjectCommand,
  S3Client,
} from '@aws-sdk/client-s3';
import type { ArchiveLocation } from '../config/config.js';
import type { ObjectStore } from './object-store.js';

/** How long a connection may stay silent. */
const SILENCE_MS = 15_000;

export function openS3({ location, endpoint, region }: ArchiveLocation): ObjectStore {
  const [Bucket = '', ...folders] = location.slice('s3://'.length).split('/');
  const prefix = folders.map((folder) => `${folder}/`).join('');
  const { env } = process;
  // The SDK is pinned to a version that runs on Node 20, so its warning about later ones does not apply.
  env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= 'true';
  const client = new S3Client({
    endpoint,
    // Few other stores give each bucket a host name.
    forcePathStyle: Boolean(endpoint ?? env.AWS_ENDPOINT_URL_S3 ?? env.AWS_ENDPOINT_URL),
    region: region ?? env.AWS_REGION ?? env.AWS_DEFAULT_REGION ?? 'us-east-1',
    followRegionRedirects: true,
    // Files are checked by their own hashes, and some stores refuse the SDK's.
    requestChecksumCalculation: 'WHEN_REQUIRED',
    responseChecksumValidation: 'WHEN_REQUIRED',
    requestHandler: { connectionTimeout: SILENCE_MS, socketTimeout: SILENCE_MS },
  });
  const at = (name: string): { Bucket: string; Key: string } => ({ Bucket, Key: prefix + name });

  return {
    async get(name, { range, signal }) {
      const Range = range && `bytes=${range.offset}-${range.offset + range.length - 1}`;
      try {
        const { Body, ETag = '' } = await client.send(new GetObjectCommand({ Range, ...at(name) }), {
          abortSignal: signal,
        });
        return { bytes: (await Body?.transformToByteArray()) ?? new Uint8Array(), version: ETag };
      } catch (error) {
        if ((error as Error).name === 'NoSuchKey') return undefined;
        if ((error as Error).name === 'InvalidRange') return { bytes: new Uint8Array(), version: '' };
        throw error;
      }
    },
    async put(name, Body, { replacing, signal }) {
      const condition = replacing === null ? { IfNoneMatch: '*' } : { IfMatch: replacing };
      await client.send(new PutObjectCommand({ Body, ...condition, ...at(name) }), { abortSignal: signal });
    },
    async list(folder, signal) {
      const sizes = new Map<string, number>();
      const query = { Bucket, Prefix: `${prefix}${folder}/` };
      for await (const { Contents = [] } of paginateListObjectsV2({ client }, query, { abortSignal: signal }))
        for (const { Key = '', Size = 0 } of Contents) sizes.set(Key.slice(prefix.length), Size);
      return sizes;
    },
    async delete(name, signal) {
      await client.send(new DeleteObjectCommand(at(name)), { abortSignal: signal });
    },
    close: () => client.destroy(),
  };
}
