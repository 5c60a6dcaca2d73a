import type { View } from '@starwake/core';

const module = new URL('../dist/browser/interface.js', import.meta.url);

export const views: readonly View[] = [
  { on: 'contract', title: 'Interface', module, component: 'Interface' },
  { on: 'contract', title: 'Upgrades', module, component: 'Upgrades' },
];
