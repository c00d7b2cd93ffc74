import type { ReactNode } from 'react';
import { DeadEnd } from '../ui/dead-end.js';
import type { Loss } from './linked-seat.js';

export function Lost({ loss }: { readonly loss: Loss }): ReactNode {
  return loss === 'moved' ? (
    <DeadEnd title="This seat has moved">
      <p>It is now open on another device, and the game carries on there.</p>
      <p className="muted">
        To bring it back, choose "Move to another device" from the game's menu on that one.
      </p>
    </DeadEnd>
  ) : (
    <DeadEnd title="This game is gone">
      <p>The server has no such game.</p>
      <p className="muted">
        It may have been cleared away, or the server may have been started with another data folder. Ask
        whoever runs it.
      </p>
    </DeadEnd>
  );
}
