// Direct fire. Every shot was chosen before any landed, so a unit knocked out now still gets its own.
import { bearing } from '../../geometry/compass.js';
import type { Strike } from '../../model/combat-events.js';
import type { EventOf } from '../../model/events.js';
import { locationOf, strikeOn } from '../../rules/combat/armour.js';
import { enemyOf } from '../world.js';
import type { Battle } from './battle.js';
import type { Engagement } from './targets.js';

interface Outcome {
  readonly engagement: Engagement;
  readonly suffered: EventOf<'under-fire'>;
}

export function exchangeFire(battle: Battle, engagements: readonly Engagement[]): void {
  const outcomes = engagements.map((engagement) => ({ engagement, suffered: shoot(battle, engagement) }));
  const targets = battle.world.sides.flatMap(({ force }) => force.units.map(({ id }) => id));
  // A target learns of its hits in an order that says nothing about who fired them.
  const key = ({ suffered }: Outcome): string => JSON.stringify(suffered);
  outcomes.sort(
    (a, b) =>
      targets.indexOf(a.suffered.unit) - targets.indexOf(b.suffered.unit) ||
      Number(key(a) > key(b)) - Number(key(a) < key(b)),
  );

  for (const {
    engagement: { firer, target, shot },
    suffered,
  } of outcomes) {
    battle.context.events.push(suffered);
    battle.endure(target.id, { attackers: [battle.typeOf(firer)] });
    if (suffered.struck?.penetrated) battle.context.witness?.penetrating(firer.id, battle.unit(target.id));
    if (suffered.struck?.penetrated) battle.penetrate(target.id, suffered.struck.location, 'fire');
    else if (suffered.hit && !suffered.struck)
      battle.rake(target.id, shot.weapon.dice, shot.casualtyOn, 'fire');
    if (suffered.struck) battle.sweepRiders(target.id);
  }
}

function shoot(battle: Battle, { side, firer, target, contact, shot }: Engagement): EventOf<'under-fire'> {
  const { dice, events } = battle.context;
  const { weapon, mark, reasons, chance } = shot;
  const roll = dice.roll('hit', firer.id);
  const hit = roll <= chance;
  const { armour } = mark.type;
  let strike: Strike | null = null;
  if (hit && armour) {
    const location = locationOf(battle.rules, armour, mark.hullDown, dice.roll('location', firer.id));
    strike = strikeOn(
      battle.rules,
      armour,
      location,
      shot.face,
      weapon.penetration,
      dice.roll('pierce', firer.id),
    );
  }
  battle.change(firer.id, { fired: true, lastTarget: contact });
  battle.endure(firer.id, {
    bounced: strike?.penetrated === false,
    attackedABuilding: mark.pose.buildings && firer.moving,
  });
  events.push(
    {
      kind: 'fired',
      side,
      unit: firer.id,
      contact,
      weapon: weapon.kind,
      reasons,
      chance,
      roll,
      hit,
      strike: mark.snap ? null : strike,
    },
    { kind: 'shot', unit: firer.id, target: target.id, chance, hit, strike },
  );

  const victims = enemyOf(battle.world, side);
  const seen = victims.tracked.find((each) => each.unit === firer.id && each.contact.status === 'sighted');
  return {
    kind: 'under-fire',
    side: victims.id,
    unit: target.id,
    from: seen?.contact.id ?? null,
    bearing: (Math.round(bearing(mark.pose.at, firer.at) / 45) % 8) * 45,
    hit,
    struck: strike && { location: strike.location, face: strike.face, penetrated: strike.penetrated },
  };
}
