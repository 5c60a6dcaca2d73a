function find(selector: string): HTMLElement | null {
  return document.querySelector<HTMLElement>(selector);
}

function moveFocus(step: number): void {
  const targets = [...document.querySelectorAll<HTMLElement>('main .row')].flatMap((row) =>
    row.matches('a, summary') ? row : (row.querySelector<HTMLElement>('a[href]') ?? []),
  );
  const current = document.activeElement?.closest('.row');
  targets[targets.findIndex((target) => current?.contains(target)) + step]?.focus();
}

const shortcuts = new Map([
  ['/', () => find('.search input')?.focus()],
  ['j', () => moveFocus(1)],
  ['k', () => moveFocus(-1)],
  ['n', () => find('.pager a:last-child')?.click()],
]);

export function onKey(event: KeyboardEvent): void {
  const isTyping = event.target instanceof Element && event.target.matches('input, select, textarea');
  if (event.key === 'Escape') find('main')?.focus({ preventScroll: true });
  const shortcut = shortcuts.get(event.key);
  if (!shortcut || isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  shortcut();
}
