// A card for each type that a side fields or has sighted.
import { opposite, styleOf } from '../../drawing/inks.js';
import { element } from '../../drawing/svg.js';
import { drawSymbol } from '../../drawing/units/symbol.js';
import { type Armour, FACES, type Gun, LOCATIONS } from '../../model/armament.js';
import { distinct } from '../../base/collections.js';
import { GAITS } from '../../model/order.js';
import type { RuleSet } from '../../model/rule-set/rule-set.js';
import { crewOf, typeOf, type UnitType } from '../../model/unit-type.js';
import type { SideView } from '../../model/view.js';
import { capitalise, count, figure, signed } from '../../base/words.js';
import { Names } from '../../report/names.js';
import { hasSourcedArmour, hasSourcedGun } from '../../report/type-sources.js';
import { isInfantry } from '../../rules/combat/classes.js';
import { arcOf, metresPerUnit, penetrationAt } from '../../rules/combat/weapons.js';
import { mobilityOf } from '../../rules/movement/speeds.js';
import { sizeOf } from '../../rules/sighting/target.js';
import { formatName, inWords } from '../rule-sets/wording.js';
import { type FireFigures, fireFiguresOf } from './fire-figures.js';
import {
  type Block,
  type Card,
  isPresent,
  markOrigin,
  type Printout,
  say,
  toTenths,
  type Words,
} from './printout.js';

/** In metres. */
const RANGES = [100, 250, 500, 1000, 1500, 2000];

export function layOutCards(view: SideView): Printout {
  const own = distinct(view.units.map(({ type }) => type));
  const sighted = distinct(view.contacts.map(({ type }) => type)).filter((type) => !own.includes(type));
  const side = new Names(view).of(view.side);
  return {
    kind: 'cards',
    title: `${side} unit cards`,
    subtitle: `${view.name} · For the ${side} side only`,
    note: fireFiguresOf(view).armourNote,
    cards: [...own, ...sighted].map((type) =>
      layOutCard(view, typeOf(view.types, { type }), own.includes(type)),
    ),
  };
}

function layOutCard(view: SideView, type: UnitType, isOwn: boolean): Card {
  const { rules } = view.battlefield;
  const fire = fireFiguresOf(view);
  const ours = styleOf(view.sides, view.side);
  const symbol = drawSymbol({
    role: type.role,
    style: isOwn ? ours : opposite(ours),
    facing: 90,
    states: [],
  });
  const fielded = view.units.filter((unit) => unit.type === type.id).length;
  return {
    title: formatName(type),
    subtitle: `${inWords(type.role)} · ${isOwn ? `you have ${fielded}` : 'enemy'}`,
    symbol: element('svg', { xmlns: 'http://www.w3.org/2000/svg', viewBox: '-15 -10 32 20' }, symbol).svg,
    blocks: [
      chartMoves(rules, type),
      type.armour && chartArmour(rules, type.armour, fire),
      type.gun && chartGun(rules, type, type.gun, fire),
      { notes: [listParticulars(rules, type, fire)] },
    ].filter(isPresent),
  };
}

function chartMoves(rules: RuleSet, type: UnitType): Block {
  const rows = (type.mover === 'foot' ? GAITS : (['walk'] as const)).map((gait) => {
    const { listed, speeds, half, shift } = mobilityOf(rules, type, gait);
    return [
      type.mover === 'foot' ? capitalise(gait) : 'A turn',
      markOrigin(listed, toTenths),
      ...[speeds.road.value, speeds.mud.value, speeds.uphill.value, half, shift].map(toTenths),
    ];
  });
  return {
    head: [`Move, ${rules.unit}`, 'Open', 'Road', 'Mud', 'Uphill', 'Half', 'Shift'],
    rows,
    isNumeric: true,
  };
}

function chartArmour(rules: RuleSet, armour: Armour, fire: FireFigures): Block {
  const rows = LOCATIONS.flatMap((location) => {
    const plates = armour[location];
    if (!plates) return [];
    const cells = FACES.map((face) => {
      const plate = `${figure(plates[face][0])} at ${figure(plates[face][1])}°`;
      return fire.rate(plate, rules, armour, location, face);
    });
    return [[capitalise(location), ...cells]];
  });
  return { head: ['Armour, mm', ...FACES.map(capitalise)], rows, isNumeric: true };
}

function chartGun(rules: RuleSet, type: UnitType, gun: Gun, fire: FireFigures): Block {
  const ranges = [...RANGES.filter((metres) => metres < gun.range), gun.range].slice(0, RANGES.length);
  const rows = [
    [`On the table, ${rules.unit}`, ...ranges.map((metres) => toTenths(metres / metresPerUnit(rules)))],
    ...fire.gunRows(rules, type, gun, ranges),
    gun.penetration.length > 0 && [
      'Pierces, mm',
      ...ranges.map((metres) => String(Math.round(penetrationAt(gun, metres)))),
    ],
  ];
  const firesDirectly = gun.range > 0;
  return {
    heading: gun.name,
    head: ['Range, m', ...ranges.map(String)],
    rows: firesDirectly ? rows.filter(isPresent) : [],
    isNumeric: true,
  };
}

function listParticulars(rules: RuleSet, type: UnitType, fire: FireFigures): Words {
  const reach = (metres?: number): string =>
    metres === undefined ? '' : ` to ${toTenths(metres / metresPerUnit(rules))} ${rules.unit}`;
  const ranges = fire.smallArms(rules);
  const { gun, armour, machineGuns = 0, carries = 0 } = type;
  const armed = { type, crew: crewOf(type), gunOut: false, turretJammed: false };
  const arc = arcOf(rules, armed);
  const estimated = [
    armour && !hasSourcedArmour(type) && type.origins.armour !== 'book' && 'armour',
    gun && gun.penetration.length > 0 && !hasSourcedGun(type) && 'penetration',
  ].filter(isPresent);
  const facts = [
    `${figure(type.height)} m high`,
    count(crewOf(type), 'man', 'men'),
    ...fire.gunnery(rules, armed),
    ranges.rifles !== undefined && isInfantry(type) && `rifles${reach(ranges.rifles)}`,
    machineGuns > 0 && count(machineGuns, 'machine gun') + reach(ranges.machineGuns),
    gun?.highExplosive && 'high explosive',
    gun?.indirectRange !== undefined && `indirect fire${reach(gun.indirectRange)}`,
    arc < 180 && `fires ${figure(arc)}° either side`,
    type.crewed && 'must deploy',
    type.openTop && 'open-topped',
    carries > 0 && `carries ${count(carries, 'unit')}`,
    type.tows && 'tows a gun',
    type.flamethrower && 'flamethrower',
    type.fuel && type.fuel.replace('-', ' '),
  ].filter(isPresent);
  const size = markOrigin(sizeOf(type), (value) => (value === 0 ? '0' : signed(value)));
  return say`Size ${size}, ${facts.join(', ')}.${estimated.length > 0 ? ` Estimated: ${estimated.join(' and ')}.` : ''}`;
}
