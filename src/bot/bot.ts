// The bot. It is given one seat's view and nothing else, and keeps nothing from turn to turn.
import type { Command } from '../model/command.js';
import { isReal } from '../model/identification.js';
import type { Level } from '../model/levels.js';
import type { SideView } from '../model/view.js';
import { planDeployment } from './deployment.js';
import { planTurn } from './orders.js';
import { outlookOf } from './outlook.js';
import { planElite } from './search/elite.js';
import { SKILLS } from './skill.js';
import { seededRandom } from '../base/random.js';
import { planLaying } from './laying.js';
import { deployElite } from './search/placing.js';
import { answerOffers } from './steering.js';

export interface BotOptions {
  /** `veteran`, unless given. */
  readonly level?: Level;
  /** Varies its choices. Keep it from the opponent, who could otherwise work out its deployment. */
  readonly seed?: string;
}

export interface SearchOptions extends BotOptions {
  /** The turns that the elite may simulate, in place of its usual number. */
  readonly effort?: number;
}

export interface BotMove {
  /** To be applied in order, for the view's seat. Empty if nothing is asked of it. */
  readonly commands: readonly Command[];
  /** In a line, why each platoon does what it does. */
  readonly reasons: readonly { readonly platoon: string; readonly why: string }[];
}

/** Answers whatever a view asks of its seat, ending with `ready`, or concedes if it has nothing left. The same view and options give the same answer. */
export function botMove(
  view: SideView,
  { level = 'veteran', seed = '', effort }: SearchOptions = {},
): BotMove {
  const ready: Command = { kind: 'ready' };
  if (view.asked === 'steer') return answerOffers(view, level);
  if (view.asked !== 'deploy' && view.asked !== 'orders')
    return { commands: view.asked ? [ready] : [], reasons: [] };
  const isSpent = view.units
    .filter(isReal)
    .every(({ knockedOut, presence, exited }) => knockedOut || (presence === 'gone' && !exited));
  if (isSpent) return { commands: [{ kind: 'concede' }], reasons: [] };
  const outlook = outlookOf(view, SKILLS[level], seededRandom(seed, view.seat, view.turn, view.asked));
  if (view.asked === 'deploy') {
    const placed = level === 'elite' ? deployElite(outlook, effort) : planDeployment(outlook);
    return {
      commands: [{ kind: 'deploy', deploy: [...placed, ...planLaying(outlook, placed)] }, ready],
      reasons: [],
    };
  }
  const plans = level === 'elite' ? planElite(outlook, effort) : planTurn(outlook);
  const orders = plans.flatMap(({ order }) => order ?? []);
  return {
    commands: [{ kind: 'orders', orders }, ready],
    reasons: plans.map(({ platoon, why }) => ({ platoon, why })),
  };
}
