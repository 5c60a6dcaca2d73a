import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { changed, visit } from '../location.js';

export type Child = ComponentChildren;

interface Parent {
  readonly children?: Child;
}

export function Heading({ title, children }: Parent & { title: string }): Child {
  useLayoutEffect(() => void (document.title = `${title} · Starwake`), [title]);
  return (
    <header class="heading">
      <h1>
        <bdi>{title}</bdi>
      </h1>
      {children && <div class="details">{children}</div>}
    </header>
  );
}

export function Card({ title, actions, children }: Parent & { title?: Child; actions?: Child }): Child {
  return (
    <section class="card">
      {title && (
        <header>
          <h2>{title}</h2>
          <div class="actions">{actions}</div>
        </header>
      )}
      {children}
    </section>
  );
}

export function Badge({ tone = '', children }: Parent & { tone?: string }): Child {
  return <span class={`badge ${tone}`}>{children}</span>;
}

export function Empty({ title, children }: Parent & { title: string }): Child {
  return (
    <div class="state">
      <strong>{title}</strong>
      {children && <p>{children}</p>}
    </div>
  );
}

/** A line in a card that says what the card leaves out. */
export function Notice({ children }: Parent): Child {
  return <p class="notice">{children}</p>;
}

/** Text that marks code with backticks, as descriptions do. */
export function Prose({ text }: { text: string | null | undefined }): Child {
  return <span>{text?.split('`').map((part, index) => (index % 2 ? <code>{part}</code> : part))}</span>;
}

/** An entry with no value is left out. */
export function Facts({ entries }: { entries: readonly (readonly [name: string, value: Child])[] }): Child {
  return (
    <dl class="facts">
      {entries.map(
        ([name, value]) =>
          !!value && (
            <>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </>
          ),
      )}
    </dl>
  );
}

export function Copyable({ text }: { text: string }): Child {
  const [copied, setCopied] = useState<string>();
  const copy = (): void => void navigator.clipboard.writeText(text).then(() => setCopied(text));
  return (
    <span class="copyable">
      <code>{text}</code>
      {isSecureContext && (
        <button type="button" onClick={copy}>
          {copied === text ? 'Copied' : 'Copy'}
        </button>
      )}
    </span>
  );
}

/** Its content is drawn only once it is opened. */
export function Folded({
  summary,
  class: name,
  open = false,
  children,
}: {
  summary: Child;
  class?: string;
  open?: boolean;
  children: () => Child;
}): Child {
  const [wasOpened, setOpened] = useState(open);
  return (
    <details class={name} open={open} onToggle={() => setOpened(true)}>
      {summary}
      {wasOpened && children()}
    </details>
  );
}

export type Choice = readonly [text: string, href: string, isCurrent: boolean];

/** Links of which one is current. */
export function Choices({
  kind = 'segments',
  label,
  items,
}: {
  kind?: 'tabs' | 'segments';
  label: string;
  items: readonly Choice[];
}): Child {
  const nav = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const current = nav.current?.querySelector<HTMLElement>('[aria-current]');
    if (current)
      nav.current?.scrollTo(current.offsetLeft - (nav.current.clientWidth - current.clientWidth) / 2, 0);
  }, [items.findIndex(([, , isCurrent]) => isCurrent)]);
  return (
    <nav ref={nav} class={kind} aria-label={label}>
      {items.map(([text, href, isCurrent]) => (
        <a key={text} href={href} aria-current={isCurrent || undefined}>
          {text}
        </a>
      ))}
    </nav>
  );
}

/**
 * A list with links to its other pages. They stay in view at the bottom, but come before the rows for the keyboard,
 * and a link that leads nowhere stays in place so that it keeps the focus.
 */
export function Paged({ next, children }: Parent & { next: string | null | undefined }): Child {
  const list = useRef<HTMLDivElement>(null);
  const { after } = visit.value.query;
  function link(text: string, target: string | false): Child {
    const turn = (event: Event): void => {
      if (!target) event.preventDefault();
      const card = list.current?.closest('.card');
      if (target && card && card.getBoundingClientRect().top < 0) card.scrollIntoView();
    };
    return (
      <a class="button" href={target || location.hash} aria-disabled={!target} onClick={turn}>
        {text}
      </a>
    );
  }
  return (
    <div class="paged" ref={list}>
      {!!(after || next) && (
        <nav class="pager" aria-label="Pages">
          {link('First page', !!after && changed({}))}
          {link('Next page', !!next && changed({ after: next }))}
        </nav>
      )}
      {children}
    </div>
  );
}

export interface Head {
  readonly label: Child;
  /** `right` for figures, `wrap` for long text. */
  readonly align?: 'right' | 'wrap';
  readonly title?: string;
  readonly sort?: 'ascending' | 'descending';
}

export function Grid({
  heads,
  rows,
  keys,
}: {
  heads: readonly (string | Head)[];
  rows: readonly (readonly Child[])[];
  keys?: readonly string[];
}): Child {
  const columns = heads.map((head): Head => (typeof head === 'string' ? { label: head } : head));
  return (
    <div class="scroll" tabindex={0}>
      <table>
        <thead>
          <tr>
            {columns.map(({ label, align, title, sort }) => (
              <th class={align} title={title} aria-sort={sort}>
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((cells, position) => (
            <tr class="row" key={keys?.[position]}>
              {cells.map((cell, index) => (
                <td class={columns[index]?.align}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
