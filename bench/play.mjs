// Playing on the field, through the library's public functions.
import { apply, startGame, viewOf } from '../dist/index.js';
import { movingOrders, must } from './field.mjs';

export const SIDES = ['german', 'soviet'];

export function started(scenario) {
  return must(startGame(scenario, { seed: 'bench' }));
}

export function viewsOf(game) {
  return SIDES.map((side) => must(viewOf(game, side)));
}

/** One whole turn: both sides' orders, any pause for steering, and both views of the outcome. */
export function afterTurn({ game: start, views }, commandsFor = allMoving) {
  let game = start;
  for (const view of views)
    for (const command of commandsFor(view)) game = must(apply(game, view.seat, command));
  for (;;) {
    const next = viewsOf(game);
    const steering = next.filter(({ asked }) => asked === 'steer');
    if (steering.length === 0) return { game, views: next };
    for (const { seat } of steering) game = must(apply(game, seat, { kind: 'ready' }));
  }
}

function allMoving(view) {
  return [{ kind: 'orders', orders: movingOrders(view) }, { kind: 'ready' }];
}

/** A game and both its views, after some turns in which everything moves. */
export function afterTurns(scenario, turns) {
  const game = started(scenario);
  let position = { game, views: viewsOf(game) };
  for (let turn = 0; turn < turns; turn++) position = afterTurn(position);
  return position;
}

/** The first turn as work to time, once it is seen that every unit does move in it. */
export function firstTurn(scenario) {
  const start = afterTurns(scenario, 0);
  const units = afterTurn(start).views.flatMap((view) => view.units);
  if (!units.every(({ moving }) => moving)) throw new Error('Not every unit moved.');
  return () => afterTurn(start);
}
