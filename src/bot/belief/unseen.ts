// Where the enemies that have never been seen could be, turn by turn.
import type { SideView } from '../../model/view.js';
import type { Survey } from '../survey.js';
import { byClass, type ByClass, isDriven } from './classes.js';
import type { Drift } from './drift.js';
import type { Chances } from './looking.js';
import { depthOf, type Opponent, type Posture, weighStarts } from './opponent.js';
import { add, multiply, scale, type Spread, totalOf } from './spreads.js';

/** What is the same in every turn. */
export interface Setting {
  readonly view: SideView;
  readonly survey: Survey;
  readonly opponent: Opponent;
  readonly drifts: ByClass<Drift>;
}

/** For one unit of a class, the chances that it is still unseen and in each state. What they lack of 1 is the chance that it would have been seen. */
export interface Unseen {
  readonly spread: Spread;
  /** Aboard a vehicle. */
  readonly carried: number;
  /** Yet to come onto the table. */
  readonly due: number;
}

type Rates = Readonly<Record<Posture, ByClass<number>>>;

/** The chance that one leaves its post in a turn. */
export const LEAVES: Rates = {
  attacks: { tank: 0.85, 'light vehicle': 0.85, gun: 0.05, troops: 0.85 },
  meets: { tank: 0.85, 'light vehicle': 0.85, gun: 0.05, troops: 0.7 },
  defends: { tank: 0.3, 'light vehicle': 0.3, gun: 0.02, troops: 0.12 },
};
/** The share of the guns and troops of a side on the move that ride. */
const CARRIED = 0.75;
/** The chance in each turn that one gives itself away by firing, which the lines of sight do not allow for. */
const FIRES: Readonly<Record<Posture, number>> = { attacks: 0.07, meets: 0.07, defends: 0.03 };
/** The share of vehicles that are reinforcements, and the chances in each turn that one arrives and that riders get off. */
const [DUE, ARRIVES, UNLOADS] = [0.1, 0.3, 0.4];
/** As a share of the table, how far in from its edge they come on. */
const ENTRY = 0.08;

export function startUnseen({ view, survey, opponent, drifts }: Setting): ByClass<Unseen> {
  const starts = weighStarts(view, survey, opponent);
  return byClass((kind) => {
    const carried = isDriven(kind) || opponent.posture === 'defends' ? 0 : CARRIED;
    const due = isDriven(kind) ? DUE : 0;
    const weights = survey.posts.map((post, node) => (starts[node] ?? 0) * drifts[kind].liking(post));
    return { spread: scale(weights, 1 - carried - due), carried, due };
  });
}

/** One turn's moves, less whoever would have been noticed. Without `misses`, nobody was looking. */
export function pass(drift: Drift, spread: Spread, leaves: number, turn: number, misses?: Chances): Spread {
  const { stayed, moved } = drift.move(spread, turn % drift.turns === 0 ? leaves : 0);
  return misses ? add(multiply(stayed, misses.still), multiply(moved, misses.moving)) : add(stayed, moved);
}

export function advanceUnseen(
  { view, survey, opponent, drifts }: Setting,
  before: ByClass<Unseen>,
  turn: number,
  misses?: ByClass<Chances>,
): ByClass<Unseen> {
  const leaves = LEAVES[opponent.posture];
  const entries = scale(survey.posts.map(({ at }) => Number(depthOf(view, opponent, at) <= ENTRY)));
  const quiet = turn > 2 ? 1 - FIRES[opponent.posture] : 1;
  // Riders get off where their vehicles have got to, and mostly near an aim.
  const rides = scale(
    (['tank', 'light vehicle'] as const)
      .map((kind) => pass(drifts[kind], before[kind].spread, leaves[kind], turn))
      .reduce((all, spread) => add(all, spread)),
  );
  const stops = multiply(rides, drifts.tank.arrived, 0.05);
  const unloads = Math.min(UNLOADS, 2 * totalOf(stops));
  return byClass((kind) => {
    const { spread, carried, due } = before[kind];
    const landed = scale(stops, carried * unloads);
    const standing = pass(drifts[kind], add(spread, landed), leaves[kind], turn, misses?.[kind]);
    return {
      spread: add(scale(standing, quiet * totalOf(standing)), entries, due * ARRIVES),
      carried: carried * (1 - unloads),
      due: due * (1 - ARRIVES),
    };
  });
}
