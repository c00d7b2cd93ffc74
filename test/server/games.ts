// The small games that the server's tests play.
import { join } from 'node:path';
import { Connection } from '../../src/server/storage/connection.js';
import { area, single, written } from '../support/scenarios.js';

export const READY = { kind: 'ready' };

export const cover = (platoon, look = 90) => ({
  kind: 'orders',
  orders: [{ platoon, order: 'cover', look }],
});

/** Blue's two tanks, and Red's jeep far out of sight. */
export const quiet = (more = {}) =>
  written({
    blue: [single('able', 'sherman-75', [100, 100]), single('baker', 'sherman-75', [100, 200])],
    ...more,
  });

/** The same, but Able has yet to be placed. */
export const undeployed = () =>
  quiet({
    blue: [single('able', 'sherman-75', undefined), single('baker', 'sherman-75', [100, 200])],
    blueSide: { zone: area('', 0, 0, 400, 400).outline },
  });

export const seatPlans = (redBot) => [
  { id: 'blue', side: 'blue', platoons: ['able', 'baker'] },
  { id: 'red', side: 'red', platoons: ['distant'], bot: redBot },
];

export const sharedSeats = (bakerBot) => [
  { id: 'blue', side: 'blue', platoons: ['able'] },
  { id: 'mate', side: 'blue', platoons: ['baker'], bot: bakerBot },
  { id: 'red', side: 'red', platoons: ['distant'] },
];

export function inDatabase(data, use) {
  const connection = new Connection(join(data, 'hulldown.db'));
  try {
    return use(connection);
  } finally {
    connection.close();
  }
}

/** Every row that the server has stored. */
export const everythingIn = (data) =>
  inDatabase(data, (connection) =>
    JSON.stringify(
      connection
        .all("SELECT name FROM sqlite_schema WHERE type = 'table'")
        .map(({ name }) => connection.all(`SELECT * FROM ${name}`)),
    ),
  );
