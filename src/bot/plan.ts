import type { Platoon } from '../model/force.js';
import type { Order } from '../model/order.js';

/** What a platoon is to do, and why. Without an order it carries on as it is. */
export interface Plan {
  readonly platoon: string;
  readonly order: Order | undefined;
  readonly why: string;
}

export type Reason = Pick<Plan, 'platoon' | 'why'>;

/** A platoon's plan, if a call for fire can still be added to it. */
export function findFreePlan(plans: readonly Plan[], { id }: Platoon): Plan | undefined {
  return plans.find(({ platoon, order }) => platoon === id && order && !order.call);
}
