// How an enemy that is out of sight gets about: from each post, the chance that a move ends on each other.
import { LRUCache } from 'lru-cache';
import { turnsTo } from '../../advice/network.js';
import { cached } from '../../base/collections.js';
import { sum } from '../../geometry/numbers.js';
import { distance } from '../../geometry/point.js';
import type { UnitClass } from '../../model/identification.js';
import type { RuleSet } from '../../model/rule-set/rule-set.js';
import { mobilityOf } from '../../rules/movement/speeds.js';
import type { Post, Survey } from '../survey.js';
import { CLASSES, isDriven, typicalOf } from './classes.js';
import type { Aim } from './opponent.js';
import { scale, type Spread } from './spreads.js';

/** In moves: the farthest that the quickest of a class goes, and the way that a usual one makes towards its aim. */
const [FARTHEST, PACE] = [1.4, 0.95];
/** Against 1 for making towards an aim, the weight of going any way at all, as round a flank. */
const STRAYS = 0.08;
/** The share of those who would move on that stay, once they are at an aim. */
const STAYS = 0.72;
const MOST_ENDS = 160;
/** Less than this is not worth moving. */
const TRACE = 1e-7;

export class Drift {
  /** A move takes this many turns, for a class that is too slow to reach the next post in one. */
  readonly turns: number;
  /** For each post, from 0 far from every aim to 1 at one. */
  readonly arrived: Float32Array;
  private readonly reach: number;
  /** By aim and post, in moves. */
  private readonly ways: readonly Float64Array[];
  private readonly rows: ({ readonly ends: Int32Array; readonly chances: Float32Array } | undefined)[] = [];

  constructor(
    private readonly survey: Survey,
    rules: RuleSet,
    private readonly kind: UnitClass,
    private readonly aims: readonly Aim[],
  ) {
    const { network, posts } = survey;
    const mobility = mobilityOf(rules, typicalOf(kind), 'run');
    const speed = FARTHEST * mobility.speeds.road.value;
    this.turns = Math.max(1, Math.ceil((1.1 * network.spacing) / speed));
    this.reach = speed * this.turns;
    this.ways = aims.map(({ at }) =>
      turnsTo(network, mobility, network.points[network.nearest(at)] ?? at).map(
        (turns) => turns / this.turns,
      ),
    );
    this.arrived = Float32Array.from(posts, ({ at }) =>
      Math.max(
        ...aims.map((aim) => peak(Math.max(0, distance(at, aim.at) - aim.radius) / (2 * network.spacing))),
      ),
    );
  }

  /** Where those who leave their posts end up. `leaves` is the chance of leaving, which is far less at an aim. */
  move(from: Spread, leaves: number): { readonly stayed: Spread; readonly moved: Spread } {
    const [stayed, moved] = [from.slice(), new Float64Array(from.length)];
    for (let node = 0; node < from.length; node++) {
      const leaving = (from[node] ?? 0) * leaves * (1 - STAYS * (this.arrived[node] ?? 0));
      if (leaving < TRACE) continue;
      const { ends, chances } = (this.rows[node] ??= this.listEnds(node));
      if (ends.length > 0) stayed[node] = (stayed[node] ?? 0) - leaving;
      for (let index = 0; index < ends.length; index++) {
        const end = ends[index] ?? 0;
        moved[end] = (moved[end] ?? 0) + leaving * (chances[index] ?? 0);
      }
    }
    return { stayed, moved };
  }

  /** How much a class likes a post for its cover. */
  liking({ woods, buildings }: Post): number {
    return woods || buildings ? (isDriven(this.kind) ? 1.1 : 3) : 1;
  }

  private listEnds(node: number): { ends: Int32Array; chances: Float32Array } {
    const { network, posts } = this.survey;
    const here = network.pointOf(node);
    const pulls = this.ways.flatMap((way, index) => {
      const left = way[node] ?? Infinity;
      return left < Infinity ? { way, left, pull: (this.aims[index]?.weight ?? 0) / (1 + left) } : [];
    });
    // No move changes the time to anywhere by more than a move, which keeps rivers and hedges in the way.
    const inReach = network
      .within(here, this.reach)
      .filter(
        (end) => end !== node && pulls.every(({ way, left }) => Math.abs((way[end] ?? 0) - left) <= FARTHEST),
      );
    const every = Math.ceil(inReach.length / MOST_ENDS);
    const ends = inReach.filter((_, index) => (index + node) % every === 0);
    const purposeful = scale(
      ends.map((end) => {
        const post = posts[end];
        const towards = sum(pulls, ({ way, left, pull }) => {
          const fit = peak(((way[end] ?? 0) - Math.max(0, left - PACE)) / 0.45);
          return pull * fit * fit * fit;
        });
        return post ? towards * this.liking(post) * peak(distance(here, post.at) / this.reach) : 0;
      }),
    );
    const chances = scale(purposeful.map((chance) => chance + STRAYS / ends.length));
    return { ends: Int32Array.from(ends), chances: Float32Array.from(chances) };
  }
}

/** One at nought, and falling away on both sides. */
export function peak(value: number): number {
  return 1 / (1 + value * value);
}

const drifts = cached<Survey, LRUCache<string, Drift>>(() => new LRUCache({ max: 4 * CLASSES.length }));

/** It depends on public facts alone, and so is kept from game to game. */
export function driftOf(survey: Survey, rules: RuleSet, kind: UnitClass, aims: readonly Aim[]): Drift {
  const key = JSON.stringify([kind, aims]);
  let drift = drifts(survey).get(key);
  if (!drift) drifts(survey).set(key, (drift = new Drift(survey, rules, kind, aims)));
  return drift;
}
