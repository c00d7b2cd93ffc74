// The legend's entries for objectives and fire.
import type { Point } from '../../geometry/point.js';
import { count } from '../../base/words.js';
import { drawWayOut } from '../combat/exits.js';
import type { Combat } from '../combat/layer.js';
import { drawNoise } from '../combat/noises.js';
import { drawFlag } from '../combat/objectives.js';
import { drawFall, drawMission } from '../combat/shelling.js';
import { drawShot, type Shot } from '../combat/shots.js';
import { type LegendEntry, listEntries } from './legend.js';
import { drawTriggerLine } from '../combat/lines.js';

const CENTRE: Point = [0, 0];

export function combatEntries({
  goals,
  waysOut,
  triggers,
  missions,
  falls,
  shots,
  noises,
}: Combat): LegendEntry[] {
  return [
    ...listEntries(
      goals,
      ({ holder }) => (holder ? `Held by ${holder.name}` : 'Objective'),
      ({ holder }) => drawFlag([-7, 11], holder),
    ),
    ...listEntries(
      waysOut,
      ({ points }) => `Exit, ${count(points, 'pt')} a unit`,
      (like) =>
        drawWayOut({
          ...like,
          heading: 90,
          line: [
            [0, -11],
            [0, 11],
          ],
        }),
    ),
    ...listEntries(
      triggers,
      () => 'Calls in reinforcements',
      (like) =>
        drawTriggerLine({
          ...like,
          points: [
            [-17, 0],
            [17, 0],
          ],
        }),
    ),
    ...listEntries(
      missions,
      () => 'Fire mission to land',
      (like) => drawMission({ ...like, at: CENTRE, radius: 13 }),
    ),
    ...listEntries(
      falls,
      ({ seen }) => (seen ? 'Shells fell' : 'Shells fell unseen'),
      (like) => drawFall({ ...like, at: CENTRE, aimed: CENTRE, radius: 0 }),
    ),
    ...listEntries(shots, shotCaption, (like) => drawShot({ ...like, from: [-17, 0], to: [14, 0] })),
    ...listEntries(
      noises,
      () => 'Engines heard',
      (like) => drawNoise({ ...like, at: CENTRE, bearing: 90 }),
    ),
  ];
}

function shotCaption({ hit, firerSeen }: Shot): string {
  if (firerSeen) return hit ? 'Shot that hit' : 'Shot that missed';
  return hit ? 'Hit, firer unseen' : 'Miss, firer unseen';
}
