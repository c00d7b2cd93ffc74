import type { ReactNode } from 'react';
import { Start, startHere } from './start.js';
import type { WayProps } from './way.js';

export function OneDevice({ scenario }: WayProps): ReactNode {
  return (
    <>
      <p>
        Two of you take turns with this device, and the screen is covered while it changes hands. Each sees
        their own briefing when they first take it.
      </p>
      <p className="muted">{scenario.sides[0]?.name} gives orders first, but both sides move together.</p>
      <Start onStart={(seed) => startHere(scenario, { seed, mutualSteering: true })} />
    </>
  );
}
