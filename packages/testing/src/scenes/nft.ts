import { event } from '../chain/script.js';
import { cast, type Scene } from '../demo/scene.js';
import { contract } from '../values/addresses.js';
import { entry } from '../values/entry.js';
import { sc } from '../values/sc.js';

const collection = contract('Simulated Comets');
const metadata = sc.map({
  base_uri: sc.string('https://example.org/comets/'),
  name: sc.string('Simulated Comets'),
  symbol: sc.string('COMET'),
});
const DROP_SIZE = 12;

/** An OpenZeppelin collection: each act opens with a drop, whose tokens then change hands. */
export const nft: Scene = {
  name: 'nft',
  setUp({ random, act, submit }) {
    const owners = new Map<number, string>();
    const artist = random.pick(cast.accounts);
    let nextId = act * 1000;
    const drop = sc.map({ from_token_id: sc.u32(nextId), to_token_id: sc.u32(nextId + DROP_SIZE - 1) });
    submit({
      events: [event(collection, ['consecutive_mint', artist], drop)],
      set: [entry.instance(collection, { storage: [[sc.variant('Metadata'), metadata]] })],
    });
    while (owners.size < DROP_SIZE) owners.set(nextId++, artist);

    function emit(id: number, ...topics: string[]): void {
      submit({ events: [event(collection, topics, sc.map({ token_id: sc.u32(id) }))] });
    }

    return () => {
      const [id, owner] = random.pick([...owners]);
      const to = random.pick(cast.accounts.filter((account) => account !== owner));
      if (random.chance(0.08)) {
        owners.set(nextId, to);
        emit(nextId++, 'mint', to);
      } else if (random.chance(0.15)) {
        owners.set(id, to);
        emit(id, 'transfer', owner, to);
      } else if (random.chance(0.02) && owners.size > 1) {
        owners.delete(id);
        emit(id, 'burn', owner);
      }
    };
  },
};
