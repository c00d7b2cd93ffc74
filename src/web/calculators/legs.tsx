// The legs of a move: the list so far, and a button for each thing that can come next.
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { problemsOf } from '../../base/result.js';
import type { RuleSet } from '../../model/rule-set/rule-set.js';
import { inWords } from '../rule-sets/wording.js';
import { Button, IconButton } from '../ui/button.js';
import { Options, Stepper } from '../ui/controls.js';
import { Problems } from '../ui/notices.js';
import { MOST_LEGS, parseLength, type WrittenLeg } from './settings.js';
import { groundsOf, obstaclesOf } from './written-legs.js';

const TURN_STEP = 15;

interface LegsProps {
  readonly rules: RuleSet;
  readonly legs: readonly WrittenLeg[];
  readonly onChange: (legs: WrittenLeg[]) => void;
}

export function Legs({ rules, legs, onChange }: LegsProps): ReactNode {
  const adder = (label: string, leg: WrittenLeg): ReactNode => (
    <Button key={label} disabled={legs.length >= MOST_LEGS} onClick={() => onChange([...legs, leg])}>
      {label}
    </Button>
  );
  return (
    <>
      {legs.length > 0 && (
        <ol className="legs plain-list" aria-label="Legs">
          {legs.map((leg, index) => (
            <li key={index}>
              <LegFields
                rules={rules}
                leg={leg}
                name={`Leg ${index + 1}`}
                onChange={(changed) => onChange(legs.with(index, changed))}
              />
              <IconButton
                icon={X}
                label={`Remove leg ${index + 1}`}
                onClick={() => onChange(legs.toSpliced(index, 1))}
              />
            </li>
          ))}
        </ol>
      )}
      <fieldset className="choice legs-next">
        <legend className="caption">{legs.length > 0 ? 'Then over' : 'First over'}</legend>
        <div className="row">
          {['', ...groundsOf(rules)].map((ground) =>
            adder(inWords(ground || 'open'), { ground, also: '', slope: null, length: '' }),
          )}
        </div>
      </fieldset>
      <fieldset className="choice legs-next">
        <legend className="caption">Or an obstacle or a turn</legend>
        <div className="row">
          {obstaclesOf(rules).map((obstacle) => adder(inWords(obstacle), { obstacle }))}
          {adder('Turn', { turn: 45 })}
        </div>
      </fieldset>
    </>
  );
}

interface LegFieldsProps {
  readonly rules: RuleSet;
  readonly leg: WrittenLeg;
  readonly name: string;
  readonly onChange: (leg: WrittenLeg) => void;
}

/** A leg that has just been added wants its length next. */
function focusIfBlank(input: HTMLInputElement | null): void {
  if (input?.value === '' && document.activeElement?.closest('.legs-next')) input.focus();
}

function LegFields({ rules, leg, name, onChange }: LegFieldsProps): ReactNode {
  if ('obstacle' in leg) return <b className="grow">Cross the {inWords(leg.obstacle).toLowerCase()}</b>;
  if ('turn' in leg) {
    return (
      <Stepper
        label={rules.movement.turning.costs.value ? 'Turn' : 'Turn (free)'}
        value={leg.turn}
        min={TURN_STEP}
        max={180}
        step={TURN_STEP}
        show={(degrees) => `${degrees}°`}
        onChange={(turn) => onChange({ turn })}
      />
    );
  }
  const problems = problemsOf(parseLength(leg.length, rules.unit));
  return (
    <div className="legs-ground grow">
      <b>{inWords(leg.ground || 'open')}</b>
      <select
        aria-label={`${name}: slope`}
        value={leg.slope ?? ''}
        onChange={({ target: { value } }) =>
          onChange({ ...leg, slope: value === 'uphill' || value === 'downhill' ? value : null })
        }
      >
        <option value="">Level</option>
        <option value="uphill">Uphill</option>
        <option value="downhill">Downhill</option>
      </select>
      <label className="legs-length">
        <input
          ref={focusIfBlank}
          aria-label={`${name}: length in ${rules.unit}`}
          aria-invalid={problems.length > 0}
          inputMode="decimal"
          enterKeyHint="done"
          autoComplete="off"
          value={leg.length}
          onFocus={({ target }) => target.select()}
          onChange={({ target }) => onChange({ ...leg, length: target.value })}
        />
        <span className="muted small">{rules.unit}</span>
      </label>
      {leg.ground !== '' && (
        <select
          className="legs-also"
          aria-label={`${name}: other ground in the same place`}
          value={leg.also}
          onChange={({ target }) => onChange({ ...leg, also: target.value })}
        >
          <option value="">and nothing else</option>
          <Options
            of={groundsOf(rules)
              .filter((other) => other !== leg.ground)
              .map((other) => [other, `and ${inWords(other).toLowerCase()}`])}
          />
        </select>
      )}
      <Problems problems={problems} />
    </div>
  );
}
