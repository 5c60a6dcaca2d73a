import { definePlugin } from '@starwake/core';
import { addActivityRoute } from './activity.js';
import { addSiteRoutes } from './site.js';

export default definePlugin({
  name: 'explorer',
  version: 1,
  description: 'A web explorer for the log and every public table.',
  mount: '/',
  setup({ routes, database }) {
    addSiteRoutes(routes);
    addActivityRoute(routes, database);
  },
});
