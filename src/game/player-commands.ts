// What a player's seat can do. Each refusal is worded from that seat's view alone.
import { distinct } from '../base/collections.js';
import type { Adjustment, Command, Placement } from '../model/command.js';
import type { Order, Steer } from '../model/order.js';
import {
  accept,
  collectProblems,
  problemsOf,
  refuse,
  refuseAll,
  type Result,
  under,
} from '../base/result.js';
import type { SideView } from '../model/view.js';
import { hint, listOf, quote } from '../base/words.js';
import { fireModeOf } from '../rules/fire-mode.js';
import { deployUnits, listUnplaced } from '../rules/orders/deployment.js';
import { findNamedPlatoons, hasSameAddressee, teamMatesOrders, giveOrders } from '../rules/orders/orders.js';
import { applySteers } from '../rules/orders/steering.js';
import { layWorks } from '../rules/works/laying.js';
import { applyAdjustments } from '../umpire/real-table/adjustments.js';
import { updateSide, setOwnWorks } from '../umpire/world.js';
import { recheckAfterChange, askAgain, endGame, advanceGame, setCheckedOrders } from './flow.js';
import { mayRedeploy, whyStaysReady } from './questions.js';
import { type GameRecord, type Seat, type State, type Step } from './record.js';
import { enterDice } from './real-table/rolling.js';
import { reportOutcomes } from './reports.js';
import { placeableBy } from './start.js';
import { sideView } from './views.js';

const ASKED_FOR: Readonly<Record<NonNullable<SideView['asked']>, string>> = {
  deploy: 'deploy your units',
  orders: 'give your orders',
  steer: 'steer, or let your paths stand',
  roll: 'roll the dice that are called',
  outcomes: 'report the outcomes of fire',
};

export function runPlayerCommand(record: GameRecord, seat: Seat, command: Command): Result<Step> {
  const view = sideView(record, seat);
  const state = { ...record.state, heard: distinct([...record.state.heard, seat.id]) };
  if (command.kind === 'concede') return accept(endGame(state, seat.side));
  if (
    command.kind === 'dice' ||
    command.kind === 'correct' ||
    command.kind === 'force' ||
    command.kind === 'rewind'
  ) {
    return refuse(`only the umpire can use ${quote(command.kind)}.`, [command.kind]);
  }
  if (command.kind === 'adjust' && !record.realTable)
    return refuse('models are adjusted only in a game at a real table.', ['adjust']);
  if (command.kind === 'unready') {
    if (mayRedeploy(record, seat)) return accept({ state: reopenDeployment(state, seat) });
    const why = whyStaysReady(record, seat);
    return why ? refuse(why) : accept({ state: askAgain(state, [seat]) });
  }
  if (view.asked === null) return refuse('you have said that you are ready, and the game is waiting.');
  if (command.kind === 'ready') return ready(record, seat, view);
  if (command.kind === 'outcome' && (view.asked === 'outcomes' || view.asked === 'orders'))
    return reportOutcomes(record, state, seat.id, command);
  if (command.kind === 'adjust' && (view.asked === 'outcomes' || view.asked === 'orders'))
    return adjust(record, seat.side, command.adjust);
  if (command.kind === 'roll' && view.asked === 'roll') return enterDice(state, seat, command.roll);
  if (command.kind === 'deploy' && view.asked === 'deploy') return deploy(record, seat, view, command.deploy);
  if (command.kind === 'orders' && view.asked === 'orders')
    return order(state, command.replace ? { ...view, orders: teamMatesOrders(view) } : view, command.orders);
  if (command.kind === 'steer' && view.asked === 'steer') return steer(state, view, command.steer);
  return refuse(
    `this is not the time for ${quote(command.kind)}: you are asked to ${ASKED_FOR[view.asked]}.`,
    [command.kind],
  );
}

function reopenDeployment(state: State, { id }: Seat): State {
  return {
    ...state,
    phase: 'deploy',
    deploying: [...state.deploying, id],
    redeployed: [...(state.redeployed ?? []), id],
  };
}

function ready(record: GameRecord, seat: Seat, view: SideView): Result<Step> {
  const { state } = record;
  if (view.asked !== 'deploy')
    return accept(advanceGame(record, { ...state, ready: [...state.ready, seat.id] }));
  const unplaced = listUnplaced(view.units, seat.platoons).map(({ id }) => id);
  if (unplaced.length > 0)
    return refuse(`${listOf(unplaced)} must still be placed in the deployment zone.`, ['deploy']);
  return accept(advanceGame(record, { ...state, deploying: state.deploying.filter((id) => id !== seat.id) }));
}

function deploy(
  record: GameRecord,
  seat: Seat,
  view: SideView,
  placements: readonly Placement[],
): Result<Step> {
  const force = deployUnits(view, placeableBy(record.scenario, seat), placements);
  const works = layWorks(view, view.works, placements);
  if (!force.ok || !works.ok)
    return refuseAll(under(['deploy'], [...problemsOf(force), ...problemsOf(works)]));
  const deployed = updateSide(record.state.world, seat.side, { force: force.value });
  const world = view.allowance ? setOwnWorks(deployed, seat.side, works.value) : deployed;
  return accept(recheckAfterChange(record, { ...record.state, world }, []));
}

/** New orders replace earlier ones to the same platoon or company, and the whole set must hold together. */
function order(state: State, view: SideView, fresh: readonly Order[]): Result<Step> {
  const { problems, complain } = collectProblems();
  const { whyNoCalls } = fireModeOf(view);
  fresh.forEach((each, index) => {
    const others = findNamedPlatoons(view, each).filter(({ id }) => !view.commanded.includes(id));
    if (others.length > 0)
      complain([index], `another player commands ${listOf(others.map(({ id }) => id))}.`);
    if (each.call && whyNoCalls) complain([index, 'call'], whyNoCalls);
  });
  const kept = view.orders.filter((earlier) => !fresh.some((each) => hasSameAddressee(each, earlier)));
  for (const { path, message } of problemsOf(giveOrders(view, [...fresh, ...kept]))) {
    if (Number(path[0]) < fresh.length) complain(path, message);
    else complain([], `these clash with an order given earlier: ${message}`);
  }
  if (problems.length > 0) return refuseAll(under(['orders'], problems));
  return accept({ state: setCheckedOrders(state, view.side, [...kept, ...fresh]) });
}

function steer(state: State, view: SideView, fresh: readonly Steer[]): Result<Step> {
  const { problems, complain } = collectProblems();
  const offered = view.steering.map(({ platoon }) => platoon).filter((id) => view.commanded.includes(id));
  fresh.forEach(({ platoon }, index) => {
    if (!offered.includes(platoon))
      complain([index, 'platoon'], `${quote(platoon)} has no right to steer now.${hint(platoon, offered)}`);
    else if (fresh.findIndex((other) => other.platoon === platoon) < index)
      complain([index, 'platoon'], `${platoon} is steered twice. Keep one.`);
  });
  const force = giveOrders(view, view.orders);
  if (problems.length === 0)
    problems.push(...problemsOf(force.ok ? applySteers({ ...view, ...force.value }, fresh) : force));
  if (problems.length > 0) return refuseAll(under(['steer'], problems));
  const kept = state.steers.filter((earlier) => !fresh.some(({ platoon }) => platoon === earlier.platoon));
  return accept({ state: { ...state, steers: [...kept, ...fresh] } });
}

function adjust(record: GameRecord, side: string, adjustments: readonly Adjustment[]): Result<Step> {
  const change = applyAdjustments(record.scenario, record.state.world, side, adjustments);
  if (!change.ok) return refuseAll(under(['adjust'], change.problems));
  return accept(
    recheckAfterChange(record, { ...record.state, world: change.value.world }, change.value.events),
  );
}
