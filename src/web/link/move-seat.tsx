import { type ReactNode, useCallback } from 'react';
import { useLoaded } from '../browser/loaded.js';
import { Dialog } from '../ui/dialog.js';
import { Problems } from '../ui/notices.js';
import type { LinkedSeat } from './linked-seat.js';
import { SeatLink, Sharing } from './share.js';

interface MoveSeatProps {
  readonly game: string;
  readonly seat: LinkedSeat;
  readonly onClose: () => void;
}

export function MoveSeat({ game, seat, onClose }: MoveSeatProps): ReactNode {
  const offer = useLoaded(useCallback(() => seat.offerTransfer(), [seat]));
  return (
    <Dialog title="Move to another device" wide onClose={onClose}>
      <p>
        Scan this with the other device, or open the link there. You keep the seat here until then. Whoever
        has the link can take your seat, so keep it from your opponent.
      </p>
      {offer?.ok === false && <Problems problems={offer.problems} />}
      {offer?.ok && (
        <Sharing game={game}>
          {(linkFor) => <SeatLink label="Your seat" link={linkFor(offer.value.code)} />}
        </Sharing>
      )}
    </Dialog>
  );
}
