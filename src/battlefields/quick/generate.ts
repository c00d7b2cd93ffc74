// A whole battle from a seed: its ground, its objectives, the day, two forces and their briefings.
import { maxBy, omit } from 'es-toolkit';
import { isRecord, lookUp } from '../../base/collections.js';
import { accept, known, refuse, type Result } from '../../base/result.js';
import { addTypes, standIns } from '../../formats/catalogue.js';
import { readFile } from '../../formats/document.js';
import type { SourceFile } from '../../formats/encoding.js';
import { DEFAULT_PRESET } from '../../formats/rule-set/presets.js';
import { type FetchFile, resolveRulesOf, type RulesContext } from '../../formats/rule-set/read.js';
import { battlefieldFrom } from '../../formats/scenario/read.js';
import { writeInline, writeYaml } from '../../formats/yaml/layout.js';
import { clamp, roundTo, sum } from '../../geometry/numbers.js';
import { foldCase } from '../../model/fields.js';
import { STAND_IN_IDS } from '../../model/identification.js';
import type { Battlefield } from '../../model/scenario.js';
import { typesField, type UnitTypes } from '../../model/unit-type.js';
import { Random } from '../landscape/random.js';
import { writeBlurb, writeBriefing, writeTitle } from './briefing.js';
import { type BattleChoices, MISSIONS, THEATRES } from './choices.js';
import { makeGround, type ScenarioData, suggestSize, suggestTheatres, usualTable } from './ground.js';
import { stepOf } from './landmarks.js';
import { chooseLayout, type Layout } from './layout.js';
import type { Plan, Post } from './plan.js';
import { armyOf, writeForces } from './side.js';
import { type Campaign, tables } from './tables.js';

export interface BattleOptions extends BattleChoices {
  /** The same seed and choices always give the same battle. It does not decide the dice, or which variants come. */
  readonly seed: string;
  /** A preset, or a rule-set file for `fetch` to get. Panzer War, unless given. */
  readonly rules?: string;
  /** A scenario whose ground and rules to use, in place of a new landscape. */
  readonly ground?: SourceFile;
}

export interface QuickBattle extends Required<BattleChoices> {
  readonly data: ScenarioData;
  /** Where, when and who, in a line. */
  readonly blurb: string;
  /** The index of the Allied side. In an attack, the first side attacks. */
  readonly allies: number;
}

interface Site {
  readonly data: ScenarioData;
  readonly battlefield: Battlefield;
  readonly layout: Layout;
}

/** A landscape whose best layout scores less has too little to fight over, and another is tried. */
const GOOD_LAYOUT = 8;
const MOST_LANDSCAPES = 4;
const TURNS_FOR_MINES = 2;
/** What a given scenario loses. The rest of it is kept. */
const BATTLE_KEYS =
  'name turns endsEarly weather light identification openZones objectives lines sides'.split(' ');
const MONTHS = 'January February March April May June July August September October November December'.split(
  ' ',
);
const NO_ROOM =
  'there is no room for a battle on this ground: tanks need a way from two opposite edges to three places between them.';

/** Writes a scenario file. */
export function generateBattle(options: BattleOptions, fetch?: FetchFile): Result<SourceFile> {
  const { ground, seed } = options;
  if (ground && options.rules !== undefined)
    return refuse('a ground is measured for its own rules, so give one or the other.', ['rules']);
  const battle = ground
    ? readFile(
        ground,
        (data) => composeBattle(options, { fetch, chain: [ground.name] }, isRecord(data) ? data : {}),
        'scenario',
      )
    : composeBattle(options, { fetch, chain: [] });
  return battle.ok ? accept(writeBattle(battle.value, seed)) : battle;
}

function writeBattle({ data, blurb, theatre, mission, size }: QuickBattle, seed: string): SourceFile {
  const heading = [
    `# ${blurb}`,
    `# A quick battle (${theatre}, ${mission}, ${size}) from the seed ${writeInline(seed)}. Both sides' secrets are below.`,
  ];
  const body = writeYaml(data).replace(/^(?=objectives:|sides:|ground:|terrain:)/gm, '\n');
  return { name: `${idOf(String(data.name)) || 'battle'}.yaml`, content: `${heading.join('\n')}\n${body}` };
}

/** @param given - A scenario whose ground to use. */
export function composeBattle(
  options: Omit<BattleOptions, 'ground'>,
  context: RulesContext = { fetch: undefined, chain: [] },
  given?: ScenarioData,
): Result<QuickBattle> {
  // Each part has dice of its own, so that changing one choice leaves the rest as they were.
  const diceFor = (part: string): Random => new Random('quick battle', options.seed, part);
  const book = resolveRulesOf(given ?? { rules: options.rules }, context);
  if (!book.ok) return book;
  const own = given && battlefieldFrom(given, context);
  if (own && !own.ok) return own;
  const theatre = options.theatre ?? diceFor('theatre').pick(own ? suggestTheatres(own.value) : THEATRES);
  const mission = options.mission ?? diceFor('mission').pick(MISSIONS);
  const size = options.size ?? (own ? suggestSize(own.value, theatre) : 'medium');
  const campaign = diceFor('campaign').pick(tables().theatres[theatre].campaigns);
  const usual = usualTable(book.value.rules, theatre, size);

  const [land, sites] = [diceFor('ground'), [] as Site[]];
  for (
    let left = given ? 1 : MOST_LANDSCAPES;
    left > 0 && !sites.some(({ layout }) => layout.score >= GOOD_LAYOUT);
    left--
  ) {
    const data = given
      ? accept(given)
      : makeGround(land, campaign, usual, options.rules ?? DEFAULT_PRESET, book.value.rules, context);
    if (!data.ok) return data;
    const battlefield = own ?? battlefieldFrom(data.value, context);
    if (!battlefield.ok) return battlefield;
    const layout = chooseLayout(land, battlefield.value, mission, usual);
    if (layout) sites.push({ data: data.value, battlefield: battlefield.value, layout });
  }
  const site = maxBy(sites, ({ layout }) => layout.score);
  if (!site) return refuse(NO_ROOM);

  const choices = { theatre, mission, size };
  const ownTypes = typesField(book.value.rules.unit).safeParse(given?.types).data ?? {};
  const types = addTypes({ ...standIns(), ...book.value.types }, ownTypes, book.value.rules, () => undefined);
  const plan = makePlan(diceFor('day'), choices, campaign, site, types, given !== undefined);
  return accept({
    ...choices,
    data: writeScenario(plan, site.data, diceFor),
    blurb: writeBlurb(plan),
    allies: plan.posts.findIndex(({ camp }) => camp === campaign.allies),
  });
}

function makePlan(
  random: Random,
  choices: Required<BattleChoices>,
  campaign: Campaign,
  { battlefield, layout }: Site,
  types: UnitTypes,
  isOwnGround: boolean,
): Plan {
  const { theatre, mission, size } = choices;
  const { sizes, theatres, skies, chances } = tables();
  const [year, month] = campaign.month.split('-');
  const day = Math.floor(random.between(campaign.days[0], campaign.days[1] + 1));
  const [first, second] = random.happens(0.5)
    ? [campaign.allies, campaign.axis]
    : [campaign.axis, campaign.allies];
  const isAttack = mission === 'attack';
  const points = sizes[size].points[isAttack ? 'attack' : 'meet'] * campaign.strength;
  return {
    ...choices,
    campaign,
    date: `${day} ${MONTHS[Number(month) - 1]} ${year}`,
    isOwnGround,
    battlefield,
    types,
    layout,
    sky: known(lookUp(skies, random.pick(campaign.skies)), 'a sky'),
    isPrepared: isAttack && random.happens(chances.prepared),
    posts: [
      { index: 0, camp: first, task: isAttack ? 'attack' : 'meet', points },
      {
        index: 1,
        camp: second,
        task: isAttack ? 'defend' : 'meet',
        points: isAttack ? points / theatres[theatre].odds[size] : points,
      },
    ],
  };
}

function writeScenario(plan: Plan, ground: ScenarioData, diceFor: (part: string) => Random): ScenarioData {
  const { battlefield, layout, sky, posts, campaign } = plan;
  const { objectives: scores, radius } = tables().sizes[plan.size];
  const step = stepOf(battlefield.rules);
  const { rules, table, ground: heights, terrain, types, ...kept }: ScenarioData = omit(ground, BATTLE_KEYS);
  const ownTypes = { ...campaign.standIns, ...omit(isRecord(types) ? types : {}, STAND_IN_IDS) };
  const march = sum(layout.objectives, ({ turns }) => turns[0]) / layout.objectives.length;
  const writeSide = (post: Post): object => ({
    id: foldCase(post.camp.name),
    name: post.camp.name,
    nation: armyOf(post).nation,
    briefing: writeBriefing(diceFor(`briefing ${post.index}`), plan, post),
    ...layout.starts[post.index],
    ...writeForces(diceFor(`force ${post.index}`), plan, post),
  });
  return {
    format: 1,
    name: writeTitle(diceFor('title'), plan),
    rules,
    turns: clamp(Math.round(1.3 * march + 7.5) + (plan.isPrepared ? TURNS_FOR_MINES : 0), 10, 20),
    identification: true,
    openZones: true,
    weather: sky.weather,
    light: sky.light,
    table,
    ...kept,
    types: Object.keys(ownTypes).length > 0 ? ownTypes : undefined,
    objectives: layout.objectives.map(({ name, kind, at }, index, all) => ({
      id: all.findIndex((other) => other.kind === kind) < index ? `${kind}-${index + 1}` : kind,
      name,
      at,
      radius: roundTo(
        Math.min(radius * step, Math.min(layout.frame.breadth, layout.frame.length) / 11),
        step,
      ),
      points: scores[Math.min(index, 1)],
      heldBy: plan.mission === 'attack' ? foldCase(posts[1].camp.name) : undefined,
    })),
    sides: posts.map(writeSide),
    ground: heights,
    terrain,
  };
}

function idOf(name: string): string {
  return foldCase(
    name
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      .replace(/[^\p{L}\p{N}]+/gu, ' '),
  );
}
