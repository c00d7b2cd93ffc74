// What the bot has worked out about the ground, which is public and so can be kept from game to game.
import { LRUCache } from 'lru-cache';
import { lineBetween, spanInCircle } from '../geometry/line.js';
import type { Point } from '../geometry/point.js';
import { cachedByBattlefield } from '../model/battlefield-hash.js';
import type { Battlefield } from '../model/scenario.js';
import type { Smoke } from '../model/view.js';
import { type Network, networkOf } from '../advice/network.js';
import { sceneOf } from '../rules/orders/situation.js';
import { findSpotsInZone } from '../rules/orders/zone.js';
import { type LineEnd, lineOfSight, type Scene } from '../rules/sighting/line-of-sight.js';
import { Lookout } from '../rules/sighting/lookout.js';
import { type Concealment, concealmentAt } from '../rules/sighting/target.js';

/** A place to stand: a node of the network, or wherever a unit happens to be. */
export interface Post extends Concealment {
  readonly at: Point;
  /** −1 off the network. */
  readonly node: number;
}

export interface OneWay {
  readonly hullDown: boolean;
  readonly foliage: boolean;
}

/** An open line between a post and an enemy: how each looks from the other. */
export interface OpenLine {
  readonly enemy: OneWay;
  readonly post: OneWay;
}

/** Every open line there can be, so that one byte can stand for it. */
export const OPEN_LINES: readonly OpenLine[] = Array.from({ length: 16 }, (_, bits) => ({
  enemy: { hullDown: (bits & 1) > 0, foliage: (bits & 2) > 0 },
  post: { hullDown: (bits & 4) > 0, foliage: (bits & 8) > 0 },
}));
export const [UNASKED, BLOCKED, OPEN] = [0, 1, 2];
/** A few games' worth, so that a long run of games holds no more than a short one. */
const MOST_REMEMBERED = 3_000;
const MOST_ZONES = 4;

export class Survey {
  readonly scene: Scene;
  private laid: { readonly network: Network; readonly posts: readonly Post[] } | undefined;
  private readonly lines = new LRUCache<
    string,
    { codes: Uint8Array | undefined; readonly lookout: Lookout },
    LineEnd
  >({
    max: MOST_REMEMBERED,
    memoMethod: (_key, _stale, { context: end }) => ({
      codes: undefined,
      lookout: new Lookout(this.scene, end),
    }),
  });

  private readonly zones = new LRUCache<string, readonly Post[], readonly Point[]>({
    max: MOST_ZONES,
    memoMethod: (_key, _stale, { context: zone }) =>
      findSpotsInZone({ battlefield: this.battlefield, zone }).map((at) => this.postAt(at)),
  });

  constructor(private readonly battlefield: Battlefield) {
    this.scene = sceneOf(battlefield, []);
  }

  get network(): Network {
    return (this.laid ?? this.lay()).network;
  }

  get posts(): readonly Post[] {
    return (this.laid ?? this.lay()).posts;
  }

  /** Not until they are needed, since steering has no time for it. */
  private lay(): NonNullable<Survey['laid']> {
    const network = networkOf(this.battlefield);
    this.laid = { network, posts: network.points.map((at, node) => this.postAt(at, node)) };
    return this.laid;
  }

  postAt(at: Point, node = -1): Post {
    return { at, node, ...concealmentAt(this.scene, at) };
  }

  /** Well spread over a deployment zone. They are the same objects in every game, so what is known of them is kept too. */
  postsIn(zone: readonly Point[]): readonly Post[] {
    return this.zones.memo(zone.join(), { context: zone });
  }

  /** Lines from one enemy to a unit of some height on any post. Heights are rounded, so that like units share them. */
  linesFrom(
    enemy: LineEnd,
    ownHeight: number,
    smoke: readonly Smoke[],
  ): (post: Post) => OpenLine | undefined {
    const end = { at: enemy.at, height: heightClass(enemy.height) };
    const height = heightClass(ownHeight);
    const key = `${enemy.at.join()} ${end.height} ${height}`;
    const known = this.lines.memo(key, { context: end });
    return ({ at, node }) => {
      const codes = node >= 0 ? (known.codes ??= new Uint8Array(this.posts.length)) : undefined;
      let code = codes?.[node] ?? UNASKED;
      if (code === UNASKED) code = this.measure({ at, height }, end, known.lookout);
      if (codes) codes[node] = code;
      if (
        code === BLOCKED ||
        smoke.some((cloud) => spanInCircle(lineBetween(at, end.at), cloud.at, cloud.radius))
      )
        return undefined;
      return OPEN_LINES[code - OPEN];
    };
  }

  /** `BLOCKED`, or `OPEN` plus an index of `OPEN_LINES`. The lookout is the enemy's. */
  measure(own: LineEnd, enemy: LineEnd, lookout: Lookout): number {
    const back = lookout.lineTo(own);
    if (!back) return BLOCKED;
    const out = lineOfSight(this.scene, own, enemy);
    if (out.block) return BLOCKED;
    return (
      OPEN +
      Number(out.hullDown) +
      2 * Number(out.foliage) +
      4 * Number(back.hullDown) +
      8 * Number(back.foliage)
    );
  }
}

function heightClass(metres: number): number {
  return metres < 1.5 ? 1.3 : metres < 2 ? 1.7 : 2.6;
}

export const surveyOf = cachedByBattlefield((battlefield) => new Survey(battlefield));
