export { type Config, defineConfig } from '@starwake/core';
