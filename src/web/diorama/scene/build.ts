// What a model maker needs to know of a type. Any type gets a model, since all of it follows from the type's figures.
import { isIdentified } from '../../../model/identification.js';
import { crewOf, type Mover, type Role, type UnitType } from '../../../model/unit-type.js';

export interface Build {
  readonly role: Role;
  readonly mover: Mover;
  /** Whose factories shaped it. */
  readonly maker: string | null;
  /** Whose colours it wears. Null for a class's stand-in, which is left in grey primer. */
  readonly army: string | null;
  /** In metres, to the top that the umpire sights from. */
  readonly height: number;
  /** In tonnes. */
  readonly weight: number;
  readonly hasTurret: boolean;
  readonly isOpen: boolean;
  /** Of the hull's front and side, and of the turret's side, in degrees from the vertical. */
  readonly slopes: readonly [front: number, side: number, turret: number];
  /** In metres. Zero for no gun. */
  readonly bore: number;
  readonly barrel: number;
  readonly firesIndirectly: boolean;
  readonly men: number;
}

const USUAL_WEIGHTS: Partial<Record<Role, number>> = {
  tank: 27,
  'assault-gun': 24,
  'armoured-car': 7,
  'half-track': 8,
  truck: 3,
};

/** A barrel is about one calibre long for this many metres a second at its muzzle. */
const SPEED_PER_CALIBRE = 15;

export function buildOf(type: UnitType, army: string | null): Build {
  const { role, mover, height, armour, gun } = type;
  const isKnown = isIdentified({ type: type.id });
  const bore = Math.min(gun?.calibre ?? 0, 250) / 1000;
  return {
    role,
    mover,
    maker: isKnown ? (type.nation ?? army) : null,
    army: isKnown ? (army ?? type.nation ?? '') : null,
    height,
    weight: type.weight ?? USUAL_WEIGHTS[role] ?? 1,
    hasTurret: role === 'tank' || role === 'armoured-car' || armour?.turret !== undefined,
    isOpen: type.openTop === true,
    slopes: [armour?.hull.front[1] ?? 20, armour?.hull.side[1] ?? 0, armour?.turret?.side[1] ?? 10],
    bore,
    barrel: Math.min(6.5, (bore * (gun?.muzzleVelocity ?? 0)) / SPEED_PER_CALIBRE),
    firesIndirectly: gun?.indirectRange !== undefined,
    men: crewOf(type),
  };
}
