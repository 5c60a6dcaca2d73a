import type { View } from '@starwake/core';

export const views: readonly View[] = [
  { on: 'contract', title: 'State', module: new URL('../dist/browser/state.js', import.meta.url) },
];
