import type { TableView } from '../../model/table-view.js';
import { type PublicView, sideName, type View } from '../../model/view.js';
import type { Standing } from './games.js';

/** "British", or "British, player 2" where the side is shared. */
export function seatName(
  setting: Pick<PublicView, 'sides'>,
  seats: readonly { readonly id: string; readonly side: string }[],
  seat: string,
): string {
  const side = seats.find(({ id }) => id === seat)?.side;
  if (side === undefined) return 'Umpire';
  const team = seats.filter((each) => each.side === side).map(({ id }) => id);
  return sideName(setting, side) + (team.length > 1 ? `, player ${team.indexOf(seat) + 1}` : '');
}

export function standingOf(view: View | TableView): Standing {
  const { turn, lastTurn, ending } = view;
  if (ending) {
    const says = ending.winner === null ? 'Drawn' : `${sideName(view, ending.winner)} won`;
    return { turn, lastTurn, status: 'over', says };
  }
  if (view.role !== 'side') return { turn, lastTurn, status: 'waiting', says: 'In play' };
  return { turn, lastTurn, status: view.status, says: view.asked ? 'Your move' : 'Waiting' };
}
