import { modelsDesk } from '../real-table/models-desk.js';
import { rollDesk } from '../real-table/roll-desk.js';
import type { Desk, Session } from '../session.js';
import { deployDesk } from './deploy-desk.js';
import { ordersDesk } from './orders-desk.js';
import { outcomesDesk } from './outcomes-desk.js';
import { endedDesk, waitingDesk } from './resting-desk.js';
import { steerDesk } from './steer-desk.js';
import { umpireDesk } from './umpire-desk.js';

const DESKS = {
  deploy: deployDesk,
  orders: ordersDesk,
  steer: steerDesk,
  roll: rollDesk,
  outcomes: outcomesDesk,
};

export function deskFor(session: Session, onReview: () => void): Desk {
  const { view } = session;
  if (view.ending) return endedDesk(view, onReview);
  if (view.role === 'umpire') return umpireDesk({ ...session, view });
  const desk = (view.asked ? DESKS[view.asked] : waitingDesk)({ ...session, view });
  return session.hand.tab === 'models' ? modelsDesk({ ...session, view }, desk) : desk;
}
