import { definePlugin } from '@starwake/core';
import { tables } from './tables.js';

export const specs = definePlugin({ name: 'specs', version: 1, mount: '/', tables, setup() {} });
