import { definePlugin } from '@starwake/core';
import { tables } from './tables.js';

export const state = definePlugin({ name: 'state', version: 1, mount: '/', tables, setup() {} });
