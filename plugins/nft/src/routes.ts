import { type FromSchemas, HttpError, type Page, paging, type Routes, schemas } from '@starwake/core';
import type { Lists } from './lists.js';
import { type NftEvent, nftEvents, owners } from './tables.js';

const { address, contract } = schemas;

const tokenId = { type: 'string', pattern: '^[0-9]{1,78}$', description: 'A whole number.' } as const;
const eventQuery = {
  ...paging,
  kind: { type: 'string', enum: ['mint', 'transfer', 'burn'] },
  from: address,
  to: address,
  token_id: tokenId,
} as const;

/** Ids are stored as text, in which 007 is not 7. */
function canonical(id: string): string {
  return String(BigInt(id));
}

export function addRoutes(routes: Routes, lists: Lists): void {
  function listEvents(
    { kind, from, to, token_id, ...page }: FromSchemas<typeof eventQuery>,
    contract_id?: string,
  ): Promise<Page<NftEvent>> {
    const where = {
      contract_id,
      event_kind: kind,
      from_addr: from,
      to_addr: to,
      token_id: token_id && canonical(token_id),
    };
    return lists.events(where, page);
  }

  routes.get(
    '/nfts',
    { summary: 'NFT events, newest first', query: eventQuery, response: { page: nftEvents } },
    ({ query }) => listEvents(query),
  );

  routes.get(
    '/contracts/:id/nfts',
    {
      summary: "A collection's events, newest first",
      params: { id: contract },
      query: eventQuery,
      response: { page: nftEvents },
    },
    ({ params, query }) => listEvents(query, params.id),
  );

  routes.get(
    '/contracts/:id/nfts/:token_id',
    { summary: "A token's owner", params: { id: contract, token_id: tokenId }, response: { row: owners } },
    async ({ params }) => {
      const token = await lists.token(params.id, canonical(params.token_id));
      if (!token)
        throw new HttpError(404, 'not_found', 'no mint, transfer or burn of this token has been indexed');
      return token;
    },
  );

  routes.get(
    '/contracts/:id/nfts/:token_id/history',
    {
      summary: "A token's events, newest first",
      params: { id: contract, token_id: tokenId },
      query: paging,
      response: { page: nftEvents },
    },
    ({ params, query }) => listEvents({ ...query, token_id: params.token_id }, params.id),
  );

  routes.get(
    '/accounts/:address/nfts',
    {
      summary: 'The tokens that an address holds',
      params: { address },
      query: { ...paging, contract },
      response: { page: owners },
    },
    ({ params, query: { contract, ...page } }) => lists.heldBy(params.address, contract, page),
  );
}
