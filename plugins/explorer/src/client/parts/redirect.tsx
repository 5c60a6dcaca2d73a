import { useLayoutEffect } from 'preact/hooks';
import type { Child } from '../parts/layout.js';

/** Goes to another page in place of this one, so that Back skips it. */
export function Redirect({ to }: { to: string }): Child {
  useLayoutEffect(() => location.replace(to), [to]);
  return null;
}
