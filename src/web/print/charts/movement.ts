import { type Band, ORDER_KINDS, type OrderKind } from '../../../model/order.js';
import { QUALITIES, type RuleSet, type TerrainKind } from '../../../model/rule-set/rule-set.js';
import { capitalise, nounFor } from '../../../base/words.js';
import { ORDER_RULES } from '../../../rules/movement/bands.js';
import { formatValue } from '../../rule-sets/figures.js';
import { inWords } from '../../rule-sets/wording.js';
import { type Block, isPresent, type Marked, markOrigin, say, type Words } from '../printout.js';
import { degrees, orMore, plus, withUnit } from './tables.js';

export function chartMovement(rules: RuleSet): Block[] {
  return [orders(rules), speeds(rules), ground(rules), chartBases(rules), initiative(rules)];
}

const inBand = (band: Band | 'by-spending'): OrderKind[] =>
  ORDER_KINDS.filter((kind) => ORDER_RULES[kind].takesPath && ORDER_RULES[kind].band === band);
const listLimited = (band: Band): OrderKind[] =>
  inBand(band).filter((kind) => ORDER_RULES[kind].alwaysLimited);
const listUnlimited = (band: Band): OrderKind[] =>
  inBand(band).filter((kind) => !ORDER_RULES[kind].alwaysLimited);
const nameAll = (kinds: readonly OrderKind[]): string => capitalise(kinds.join(', '));

function orders({ movement, unit }: RuleSet): Block {
  const half = markOrigin(movement.half, formatValue);
  const rows: Words[][] = movement.bands.value
    ? [
        [`1. ${nameAll(inBand('full'))}`, say`Over ${half} of the listed speed`],
        [`2. ${nameAll(inBand('half'))}`, say`Over a shift, up to ${half}`],
        [`3. ${nameAll(inBand('shift'))}, cover, drills`, 'Up to a shift'],
        [nameAll(inBand('by-spending')), 'Whichever of these fits'],
      ]
    : [
        [
          nameAll([
            ...inBand('by-spending'),
            ...inBand('full'),
            ...listUnlimited('half'),
            ...listUnlimited('shift'),
          ]),
          'Up to the listed speed',
        ],
        [nameAll(listLimited('half')), say`Up to ${half} of it`],
        [`${nameAll(listLimited('shift'))}, cover, drills`, 'Up to a shift'],
      ];
  return {
    heading: 'Orders',
    head: [movement.bands.value ? 'In order of moving' : 'All move together', 'Speed factors spent'],
    rows,
    notes: [
      say`A shift is ${movement.shift} ${nounFor(movement.shift.value, 'factor')}, but at most ${markOrigin(movement.shiftShare, formatValue)} of the listed speed. More counts as moving. Withdraw reverses; a bound moves half the platoon each turn. The drills (deploy, limber, mount within ${withUnit(movement.mountReach, unit)}, dismount) take a turn.`,
    ],
  };
}

function speeds({ speeds: table, scale, movement, unit }: RuleSet): Block {
  const usesHills = movement.hills.value === 'column';
  const grounds = [
    'road',
    'crossCountry',
    'mud',
    ...(usesHills ? (['uphill', 'downhill'] as const) : []),
  ] as const;
  return {
    heading: 'Speeds, in mph',
    head: ['', ...['Road', 'Open', 'Mud', 'Up', 'Down'].slice(0, grounds.length)],
    isNumeric: true,
    rows: Object.entries(table).map(([mover, row]) => [
      mover === 'armoured' ? 'Armour, × top speed' : capitalise(mover),
      ...grounds.map((each) => markOrigin(row[each], formatValue)),
    ]),
    notes: [
      [
        ...say`Each mph moves ${withUnit(scale.perMph, unit)}. A unit's listed speed is a turn in the open, and it has that many factors.`,
        ...(usesHills
          ? []
          : say` A climb leaves ${markOrigin(movement.climbShare, formatValue)} of that speed.`),
      ],
    ],
  };
}

const GOINGS = { road: 'road speed', mud: 'mud speed', impassable: 'impassable' } as const;

function effectsOf(kind: TerrainKind, halts: boolean): (string | Marked)[][] {
  const { going, speedShare, vehicleShare, bogs, cost } = kind;
  const pace = going && going.value !== 'none' && going.value !== 'cross-country' && GOINGS[going.value];
  return [
    pace && [{ text: pace, origin: going.origin }],
    speedShare && say`speed × ${markOrigin(speedShare, formatValue)}`,
    vehicleShare && say`vehicles × ${markOrigin(vehicleShare, formatValue)}`,
    bogs?.value && [markOrigin(bogs, () => 'may bog')],
    cost &&
      (halts
        ? ['obstacle']
        : [
            markOrigin(cost, (price) =>
              price === 'turn' ? 'a whole turn' : `${formatValue(price)} ${nounFor(price, 'factor')}`,
            ),
          ]),
  ].filter(isPresent);
}

function ground({ terrain, movement, unit }: RuleSet): Block {
  const { obstacles, turning, bogging } = movement;
  const halts = obstacles.value === 'halt';
  const byEffect = new Map<string, { names: string[]; effect: Words }>();
  for (const [name, kind] of Object.entries(terrain)) {
    // A muddy track goes as mud, which the page for the weather says.
    if (kind.muddy?.value) continue;
    const effect = effectsOf(kind, halts).flatMap((words, index) => (index > 0 ? [', ', ...words] : words));
    const key = JSON.stringify(effect);
    if (effect.length > 0) byEffect.set(key, { names: [...(byEffect.get(key)?.names ?? []), name], effect });
  }
  const crossing = halts
    ? say`An obstacle ${markOrigin(obstacles, () => 'halts')} a unit, which spends the next turn crossing.`
    : say`An obstacle's cost is ${markOrigin(obstacles, () => 'added')} to the distance.`;
  return {
    heading: 'Ground and obstacles',
    rows: [...byEffect.values()].map(({ names, effect }) => [inWords(names.join(', ')), effect]),
    notes: [
      [
        ...crossing,
        ' Wheels cross only by road. A path along one pays for each that joins it. A street is a road.',
      ],
      turning.costs.value &&
        say`A vehicle gives up ${withUnit(turning.by45, unit)} to turn 45°, ${withUnit(turning.by90, unit)} for 90°, and the whole turn for over ${degrees(turning.aboutTurn)}.`,
      say`On a D6, wheels bog on ${orMore(bogging.wheeled.bogsOn)} and get free on ${orMore(bogging.wheeled.freedOn)}; tracks bog on ${orMore(bogging.tracked.bogsOn)} and get free on ${orMore(bogging.tracked.freedOn)}.`,
    ].filter(isPresent),
  };
}

function chartBases({ movement, unit }: RuleSet): Block {
  const { base, enemyGap, pushShare, usualWeight } = movement;
  return {
    heading: 'Bases and wrecks',
    notes: [
      say`Enemies that meet both halt, ${withUnit(enemyGap, unit)} apart. No bases overlap when a turn ends: their radius is ${withUnit(base.vehicle, unit)} for vehicles and guns, and ${withUnit(base.troops, unit)} for troops. A wrecked or immobilised vehicle cancels the road, and so blocks a bridge or gate to all but men on foot. Tracks of ${markOrigin(pushShare, formatValue)} its weight (${withUnit(usualWeight, 't')} if not given) push it off in a turn.`,
    ],
  };
}

function initiative({ initiative: { range, quality, nation }, unit }: RuleSet): Block {
  const bonuses = [
    ...QUALITIES.map((each) => [each, quality[each]] as const),
    ...Object.entries(nation).map(([name, bonus]) => [inWords(name), bonus] as const),
  ].filter(([, { value }]) => value !== 0);
  return {
    heading: 'Initiative',
    notes: [
      [
        ...say`Enemy platoons within ${withUnit(range, unit)} that move together each roll a D10`,
        ...bonuses.flatMap(([name, bonus], index) => say`${index === 0 ? ':' : ','} ${name} ${plus(bonus)}`),
        '. The higher moves later, and may steer if a unit that it has in sight moves.',
      ],
    ],
  };
}
