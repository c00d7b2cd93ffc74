import { Eraser } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { EPSILON } from '../../geometry/numbers.js';
import { lookUp } from '../../base/collections.js';
import { DICE } from '../../model/command.js';
import { GAITS, ORDER_KINDS, type OrderKind } from '../../model/order.js';
import type { RuleBook } from '../../formats/rule-set/read.js';
import { typeOf } from '../../model/unit-type.js';
import { capitalise, figure, nameOf } from '../../base/words.js';
import { describeProgress, warnOfHeat } from '../../report/calculators.js';
import { BAND_NAMES } from '../../report/movement.js';
import { itemiseMove, lengthIn, type SumLine, spellOut } from '../../report/sums.js';
import { figuresOfWeather } from '../../rules/conditions/figures.js';
import { ORDER_RULES, PLAIN_ORDERS } from '../../rules/movement/bands.js';
import { freedOn } from '../../rules/movement/bogging.js';
import { calculateMove, type MoveAnswer } from '../../rules/movement/calculator.js';
import { type Mobility, mobilityOf } from '../../rules/movement/speeds.js';
import { useStored } from '../browser/stored.js';
import { Button } from '../ui/button.js';
import { Choice, Field, Options } from '../ui/controls.js';
import { Sum } from '../ui/sum.js';
import { Die } from './die.js';
import { Legs } from './legs.js';
import { Calculator, Readings, TypeOptions } from './parts.js';
import { type MoveSettings, readMove } from './settings.js';
import { MoveWeather } from './sky.js';
import { keepKnownLegs, measureLegs } from './written-legs.js';

const ORDERS: readonly MoveSettings['order'][] = [
  'move',
  ...ORDER_KINDS.filter((kind) => kind !== 'move' && ORDER_RULES[kind].takesPath),
];

interface MovementProps {
  readonly book: RuleBook;
  /** Goes under the legs. */
  readonly children: ReactNode;
}

export function Movement({ book: { rules, types }, children }: MovementProps): ReactNode {
  const [settings, store] = useStored(`calculators:movement:${rules.unit}`, readMove);
  const [die, setDie] = useState<number>();
  const change = (part: Partial<MoveSettings>): void => {
    store({ ...settings, ...part });
    setDie(undefined);
  };
  const { order, gait } = settings;
  const type = lookUp(types, settings.type) ?? typeOf(types, readMove(undefined));
  const mobility = mobilityOf(rules, type, gait);
  const written = keepKnownLegs(rules, settings.legs);
  const legs = measureLegs(rules, written);
  const move = calculateMove(mobility, order, legs ?? [], settings.weather);
  const heat = warnOfHeat(figuresOfWeather(rules, settings.weather), mobility, move);
  const { barrier, travel, bog } = move;
  const isRuled = legs !== undefined && legs.length > 0 && !barrier;
  const isBogged = bog !== undefined && die !== undefined && die >= bog.bogsOn.value;

  const refusal = barrier?.isObstacle
    ? `On wheels, it cannot cross the ${spellOut(barrier.name)} except by road.`
    : barrier && `The ${spellOut(barrier.name)} is impassable.`;
  const answer = (
    <>
      <Readings
        of={{
          Factors: `${isRuled ? figure(Math.round(travel.factors * 10) / 10) : '–'} of ${figure(Math.round(move.allowance * 10) / 10)}`,
          ...(rules.movement.bands.value && { Band: isRuled ? BAND_NAMES[move.band] : '–' }),
          Gets: isRuled ? lengthIn(rules, isBogged ? bog.along : travel.along) : '–',
        }}
      />
      <p role="status">
        {isRuled && isBogged ? (
          'It sticks halfway along the first soft ground.'
        ) : isRuled ? (
          <>
            <Ruling mobility={mobility} order={order} move={move} /> {heat}
          </>
        ) : refusal ? (
          <b data-good={false}>{refusal}</b>
        ) : (
          <span className="muted">
            {legs ? 'Add the legs of the move, in order.' : 'Put the length right.'}
          </span>
        )}
      </p>
      {isRuled && bog && (
        <Die
          faces={Array.from({ length: DICE.bog }, (_, index) => {
            const isGood = index + 1 < bog.bogsOn.value;
            return { isGood, gives: isGood ? 'clear' : 'bogs' };
          })}
          value={die}
          onChange={setDie}
        >
          {die === undefined ? (
            <span className="muted">It may bog. Tap the face that you rolled, or roll here.</span>
          ) : !isBogged ? (
            <b data-good>It gets through.</b>
          ) : (
            <>
              <b data-good={false}>Bogged</b> after {lengthIn(rules, bog.along)}. It needs{' '}
              {figure(freedOn(mobility).value)}+ to get free.
            </>
          )}
        </Die>
      )}
    </>
  );
  const working = (
    <>
      {isRuled && (
        <>
          <h2>The sum</h2>
          <Sum lines={itemiseMove(rules, travel.costs, travel.factors, mobility.listed)} />
        </>
      )}
      <h2>{nameOf(type)} in a turn</h2>
      <Sum lines={speedLines(mobility)} />
    </>
  );

  return (
    <Calculator answer={answer} working={working}>
      <div className="calculator-pair">
        <Field label="Unit type">
          <select value={type.id} onChange={({ target }) => change({ type: target.value })}>
            <TypeOptions types={types} />
          </select>
        </Field>
        <Field label="Order">
          <select value={order} onChange={({ target }) => change({ order: ORDERS[target.selectedIndex] })}>
            <Options of={ORDERS.map((kind) => [kind, capitalise(kind)])} />
          </select>
        </Field>
      </div>
      {type.mover === 'foot' && (
        <Choice
          bare
          label="Gait"
          options={GAITS.map((value) => ({ value, label: capitalise(value) }))}
          value={gait}
          onChange={(chosen) => change({ gait: chosen })}
        />
      )}
      <Legs rules={rules} legs={written} onChange={(changed) => change({ legs: changed })} />
      <MoveWeather weather={settings.weather} onChange={(weather) => change({ weather })} />
      <div className="calculator-foot row">
        {children}
        <Button icon={Eraser} onClick={() => change({ legs: [] })}>
          Clear
        </Button>
      </div>
    </Calculator>
  );
}

interface RulingProps {
  readonly mobility: Mobility;
  readonly order: OrderKind;
  readonly move: MoveAnswer;
}

function Ruling({ mobility: { rules }, order, move }: RulingProps): ReactNode {
  const { minimum, wholeCost, band, moving } = move;
  if (minimum !== undefined && wholeCost <= minimum + EPSILON) {
    return (
      <>
        <b data-good={false}>Too short to {order},</b> which must spend over {figure(minimum)}. Order{' '}
        {PLAIN_ORDERS[band]} or move.
      </>
    );
  }
  return `It ${describeProgress(rules, move)}. It counts as ${moving ? 'moving' : 'stationary'}.`;
}

function speedLines(mobility: Mobility): SumLine[] {
  const { rules, speeds, shift, drive } = mobility;
  const grounds = {
    crossCountry: 'Across country',
    road: 'On a road',
    mud: 'In mud',
    uphill: 'Uphill',
  } as const;
  const lines: SumLine[] = (Object.keys(grounds) as (keyof typeof grounds)[]).map((ground) => ({
    label: grounds[ground],
    value: lengthIn(rules, speeds[ground].value),
  }));
  const bogging = drive && rules.movement.bogging[drive];
  return [
    ...lines,
    { label: 'A shift, in factors', value: figure(Math.round(shift * 10) / 10) },
    ...(bogging
      ? [
          { label: 'Bogs on a D6 of', value: `${bogging.bogsOn.value}+`, origin: bogging.bogsOn.origin },
          { label: 'Gets free on', value: `${bogging.freedOn.value}+`, origin: bogging.freedOn.origin },
        ]
      : []),
  ];
}
