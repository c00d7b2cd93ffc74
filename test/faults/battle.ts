// A small battle that uses most of what a scenario can hold, at a range where firing starts at once.
import { area, platoon, single, strip, unit, written } from '../support/scenarios.js';

export const OWN_TYPES = {
  'tiger-2': { extends: 'tiger-1', name: 'Tiger II', size: 2, weight: 68, origins: { size: 'book' } },
  cruiser: {
    name: 'Cruiser',
    mover: 'armoured',
    topSpeed: 30,
    size: 0,
    height: 2.5,
    crew: 5,
    turretCrew: 3,
    machineGuns: 2,
    arc: 180,
    carries: 1,
    armour: {
      hull: { front: [60, 10], side: [30, 0], rear: [25, 0] },
      turret: { front: [70, 0], side: [50, 0], rear: [40, 0] },
    },
    gun: {
      name: 'Six-pounder',
      calibre: 57,
      muzzleVelocity: 850,
      highExplosive: true,
      range: 1500,
      penetration: [
        [100, 90],
        [1000, 65],
      ],
    },
  },
};

export const battle = (more = {}) =>
  written({
    name: 'The Ford',
    combat: true,
    turns: 6,
    table: { width: 700, depth: 500 },
    types: OWN_TYPES,
    terrain: [
      area('woods', 280, 20, 380, 110, { name: 'Copse' }),
      area('hill', 420, 340, 620, 480, { height: 12, slope: 40 }),
      area('buildings', 300, 380, 360, 440),
      area('mud', 200, 300, 260, 360),
      strip('road', [0, 250], [700, 250], { width: 14 }),
      strip('hedge', [400, 120], [400, 200]),
    ],
    objectives: [{ id: 'ford', name: 'The crossing', at: [350, 250], radius: 60, points: 10, heldBy: 'red' }],
    blueSide: {
      name: 'Allies',
      briefing: 'Take the ford.',
      edge: 'west',
      exit: { edge: 'east', points: 2 },
      zone: area('', 0, 0, 150, 500).outline,
      support: [{ id: 'battery', name: 'Field guns', kind: 'artillery', missions: 2 }],
    },
    blue: [
      platoon('troop', [unit('troop-1', 'cruiser', [220, 220]), unit('troop-2', 'cruiser')], {
        link: true,
        company: 'squadron',
      }),
      platoon('column', [
        unit('lorry', 'truck', [60, 250]),
        { id: 'section', type: 'rifle-squad', aboard: 'lorry' },
      ]),
    ],
    redSide: {
      name: 'Axis',
      variants: [
        { platoons: [single('guns', 'at-gun', [520, 300], 270)] },
        { platoons: [single('scouts', 'jeep', [690, 250], 270, { arrives: 2 })] },
      ],
    },
    red: [single('panzers', 'tiger-2', [480, 240], 270, { quality: 'veteran' })],
    ...more,
  });

export const MARKUP = `"><img src=x>' onload='&amp;`;
export const RIGHT_TO_LEFT = 'دبابة טנק';

/** The battle, with every name, id and briefing passed through `change`. */
export function renamed(change) {
  const NAMING = ['id', 'name', 'briefing', 'company', 'aboard', 'heldBy'];
  return JSON.parse(JSON.stringify(battle()), (key, value) => (NAMING.includes(key) ? change(value) : value));
}
