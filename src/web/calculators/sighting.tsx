import { Eraser } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { distinct, lookUp } from '../../base/collections.js';
import { DICE } from '../../model/command.js';
import { problemsOf } from '../../base/result.js';
import type { RuleBook } from '../../formats/rule-set/read.js';
import { OBSERVER_ROWS, SIGHTING_MODIFIERS, type SightingModifier } from '../../model/rule-set/rule-set.js';
import { capitalise, figure, signed } from '../../base/words.js';
import { dieText, itemiseLimit, itemiseSighting, itemiseSightingRoll, labelOf } from '../../report/sums.js';
import { applyConditions, calculateSight, type SightAnswer } from '../../rules/sighting/calculator.js';
import { sizeOf } from '../../rules/sighting/target.js';
import { useStored } from '../browser/stored.js';
import { SIZE_LIMIT } from '../rule-sets/figures.js';
import { inWords } from '../rule-sets/wording.js';
import { Button } from '../ui/button.js';
import { Choice, Field, Stepper, Toggle } from '../ui/controls.js';
import { Problems } from '../ui/notices.js';
import { Sum } from '../ui/sum.js';
import { Die } from './die.js';
import { Calculator, Readings, TypeOptions, Worth } from './parts.js';
import { readSight, type SightSettings, parseLength } from './settings.js';
import { SkyFields } from './sky.js';

interface SightingProps {
  readonly book: RuleBook;
  /** Goes under the conditions. */
  readonly children: ReactNode;
}

export function Sighting({ book, children }: SightingProps): ReactNode {
  const { rules, types } = book;
  const { unit } = rules;
  const [settings, store] = useStored(`calculators:sighting:${unit}`, readSight);
  const [die, setDie] = useState<number>();
  const type = lookUp(types, settings.type);
  const typed = parseLength(settings.range, unit);
  const range = typed.ok ? typed.value : undefined;
  const conditions = {
    ...Object.fromEntries(settings.modifiers.map((code) => [code, true])),
    row: settings.row,
    // A size by number is the player's own, and only the rule that adds it is printed.
    size: type ? sizeOf(type) : ({ value: settings.size, origin: 'PW' } as const),
    named: distinct([...settings.named, ...(type?.modifiers ?? [])]),
  };
  const ask = (roll: number | undefined): SightAnswer =>
    calculateSight(rules, {
      conditions: applyConditions(rules, conditions, settings),
      helpers: settings.helpers,
      roll,
      range,
    });
  const { sum, test, odds, keptTo, identifiedWithin } = ask(die);
  const faces = Array.from({ length: DICE.sighting }, (_, index) => ({
    gives: figure(ask(index + 1).test?.reach ?? 0),
    isGood: odds?.rolls.includes(index + 1),
  }));
  const keep = rules.sighting.keep;
  const { share } = rules.identification;

  const answer = (
    <>
      <Readings
        of={{
          Factors: figure(sum.factors),
          Distance: `${figure(sum.distance.value)} ${unit}`,
          'Kept to': `${figure(keptTo)} ${unit}`,
          Chance: odds ? `${Math.round(odds.chance * 100)}%` : '–',
        }}
      />
      <Die faces={faces} value={die} onChange={setDie}>
        {test?.roll ? (
          <>
            {odds && <b data-good={test.passed}>{test.passed ? 'Sighted. ' : 'Not sighted. '}</b>}
            {dieText(test.roll)} sees out to {figure(test.reach)} {unit}.
          </>
        ) : (
          <span className="muted">Tap the face that you rolled, or roll here.</span>
        )}
      </Die>
    </>
  );
  const lines = [
    ...itemiseSighting(rules, sum),
    ...itemiseLimit(rules, sum),
    ...(test?.roll
      ? [itemiseSightingRoll(test.roll), { label: 'Sighted out to', value: `${figure(test.reach)} ${unit}` }]
      : []),
    {
      label: `Once in sight, kept out to × ${figure(keep.value)}${sum.limit ? ', within the limit' : ''}`,
      value: `${figure(keptTo)} ${unit}`,
      origin: keep.origin,
      isTotal: true,
    },
    {
      label: `If it must be identified, within × ${figure(share.value)}${test ? '' : ', before the roll'}`,
      value: `${figure(identifiedWithin)} ${unit}`,
      origin: share.origin,
    },
  ];
  const working = (
    <>
      <h2>The sum</h2>
      <Sum lines={lines} />
    </>
  );
  const change = (part: Partial<SightSettings>): void => store({ ...settings, ...part });

  return (
    <Calculator answer={answer} working={working}>
      <Conditions book={book} settings={settings} change={change} />
      <div className="calculator-pair">
        <Field label="Target's type">
          <select value={type?.id ?? ''} onChange={({ target }) => change({ type: target.value })}>
            <option value="">Size by number</option>
            <TypeOptions types={types} />
          </select>
        </Field>
        <Field label={`Range, ${unit}`}>
          <input
            inputMode="decimal"
            enterKeyHint="done"
            autoComplete="off"
            aria-invalid={!typed.ok}
            value={settings.range}
            onFocus={({ target }) => target.select()}
            onChange={({ target }) => change({ range: target.value })}
          />
        </Field>
      </div>
      <Problems problems={problemsOf(typed)} />
      <Stepper
        label="Target's size"
        value={conditions.size.value}
        min={-SIZE_LIMIT}
        max={SIZE_LIMIT}
        show={(size) => (size === 0 ? '0' : signed(size))}
        onChange={(size) => change({ size, type: '' })}
      />
      <Stepper
        label="Others spotting too"
        value={Math.min(settings.helpers, rules.sighting.helpers.value)}
        min={0}
        max={rules.sighting.helpers.value}
        onChange={(helpers) => change({ helpers })}
      />
      <SkyFields rules={rules} settings={settings} change={change} />
      <div className="calculator-foot row">
        {children}
        <Button
          icon={Eraser}
          onClick={() => {
            store(undefined);
            setDie(undefined);
          }}
        >
          Clear
        </Button>
      </div>
    </Calculator>
  );
}

interface ConditionsProps {
  readonly book: RuleBook;
  readonly settings: SightSettings;
  readonly change: (part: Partial<SightSettings>) => void;
}

function toggle<T>(list: readonly T[], item: T, isOn: boolean): T[] {
  return isOn ? distinct([...list, item]) : list.filter((each) => each !== item);
}

function Conditions({ book: { rules }, settings, change }: ConditionsProps): ReactNode {
  const { start, modifiers, named } = rules.sighting;
  const set = (code: SightingModifier, isOn: boolean): void => {
    const chosen = toggle(settings.modifiers, code, isOn);
    // Woods count on top of their foliage, which is easy to forget.
    change({ modifiers: code === 'woods' && isOn ? toggle(chosen, 'foliage', true) : chosen });
  };
  return (
    <>
      <Choice
        label="The observer"
        options={OBSERVER_ROWS.map((row) => ({
          value: row,
          label: (
            <>
              {inWords(row)} <Worth>{figure(start[row].value)}</Worth>
            </>
          ),
        }))}
        value={settings.row}
        onChange={(row) => change({ row })}
      />
      <fieldset className="choice">
        <legend className="caption">The target</legend>
        <div className="choice-options">
          {SIGHTING_MODIFIERS.map((code) => (
            <Toggle
              key={code}
              checked={settings.modifiers.includes(code)}
              onChange={(isOn) => set(code, isOn)}
            >
              {capitalise(labelOf({ code }))} <Worth>{signed(modifiers[code].value)}</Worth>
            </Toggle>
          ))}
          {Object.entries(named).map(([name, { value }]) => (
            <Toggle
              key={`named ${name}`}
              checked={settings.named.includes(name)}
              onChange={(isOn) => change({ named: toggle(settings.named, name, isOn) })}
            >
              {inWords(name)} <Worth>{signed(value)}</Worth>
            </Toggle>
          ))}
        </div>
      </fieldset>
    </>
  );
}
