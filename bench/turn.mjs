// A whole turn, with combat.
import { fieldScenario } from './field.mjs';
import { inRays } from './peer.mjs';
import { firstTurn } from './play.mjs';

export default function turn({ rounds }) {
  const samples = inRays(rounds, firstTurn(fieldScenario()));
  return [{ work: 'A turn of 30 units a side, with both views', samples, unit: 'rays', atMost: 2500 }];
}
