// What `"jsxImportSource": "@starwake/plugin-explorer/browser"` compiles against.

export { Fragment, jsx, type JSX, jsxs } from 'preact/jsx-runtime';
