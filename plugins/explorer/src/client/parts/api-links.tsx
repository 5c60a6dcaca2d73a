// A plain link cannot carry a header, so with a key the explorer fetches the answer itself.

import type { TargetedMouseEvent } from 'preact';
import { useState } from 'preact/hooks';
import { apiKey, noAnswer, request, urlOf } from '../data/api.js';
import { href, type Query } from '../paths.js';
import type { Child } from './layout.js';

/** A browser has begun the download well within this time. */
const KEEP_FILE_MS = 60_000;

export function JsonLink({ path, query }: { path: string; query?: Query }): Child {
  return <a href={apiKey.value ? href(`/json${path}`, query) : urlOf(path, query)}>JSON</a>;
}

interface ExportProps {
  readonly path: string;
  readonly query: Query;
  readonly name: string;
  readonly format: 'csv' | 'ndjson';
}

export function ExportLink({ path, query, name, format }: ExportProps): Child {
  const [note, setNote] = useState<string>();
  const [url, download] = [urlOf(path, { ...query, format }), `${name}.${format}`];
  async function save(): Promise<void> {
    const file = URL.createObjectURL(await (await request(url)).blob().catch(noAnswer));
    Object.assign(document.createElement('a'), { href: file, download }).click();
    setTimeout(() => URL.revokeObjectURL(file), KEEP_FILE_MS);
  }
  function onClick(event: TargetedMouseEvent<HTMLAnchorElement>): void {
    if (!apiKey.value) return;
    event.preventDefault();
    setNote('Fetching…');
    save().then(
      () => setNote(undefined),
      (error: Error) => setNote(error.message),
    );
  }
  return (
    <>
      <a
        href={url}
        download={download}
        title="Every row that matches, with amounts in the smallest unit"
        onClick={onClick}
      >
        {format.toUpperCase()}
      </a>
      {note && (
        <span class="faint" role="alert">
          {note}
        </span>
      )}
    </>
  );
}
