export { graphql as default } from './plugin.js';
