import { definePlugin } from '@starwake/core';
import { addActivityRoute } from './activity.js';
import { addCatalogRoute } from './catalog.js';
import { addSearchRoute } from './search.js';
import { addSiteRoutes } from './site.js';
import { addStatusRoute } from './status.js';
import { addTabsRoute } from './tabs.js';
import { addTokenRoutes } from './tokens.js';
import { placeViews } from './views.js';

export default definePlugin({
  name: 'explorer',
  version: 1,
  description: 'A web explorer for the log, every public table, and the views of other plugins.',
  mount: '/',
  setup({ routes, database, chain, views: declared }) {
    const views = placeViews(declared);
    addSiteRoutes(routes, views);
    addCatalogRoute(routes, database, views);
    addStatusRoute(routes, database);
    addActivityRoute(routes, database);
    addTokenRoutes(routes, database, chain, views);
    addSearchRoute(routes, database, views);
    addTabsRoute(routes, database, views);
  },
});
