import { underLoad } from './server-load.mjs';
import { storing } from './server-store.mjs';

export default async function server({ rounds }) {
  return [...(await underLoad()), ...storing(rounds)];
}
