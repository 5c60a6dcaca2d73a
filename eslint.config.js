import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

const source = ['packages/*/src/**/*.ts', 'plugins/*/src/**/*.{ts,tsx}'];
const tests = ['**/*.test.ts', '**/*.test-d.ts'];

export default defineConfig(
  { ignores: ['**/dist/', 'playground/'] },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    files: ['**/*.{js,mjs}'],
    languageOptions: { globals: { console: 'readonly', process: 'readonly', URL: 'readonly' } },
  },
  {
    files: source,
    ignores: tests,
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-misused-promises': 'error',
    },
  },
  {
    files: ['plugins/*/src/**/*.{ts,tsx}'],
    ignores: tests,
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              group: ['@starwake/core/*', '@starwake/api', '@starwake/api/*', '**/packages/**'],
              message: 'Built-in plugins use the public API alone. Add what is missing to @starwake/core.',
            },
          ],
        },
      ],
    },
  },
);
