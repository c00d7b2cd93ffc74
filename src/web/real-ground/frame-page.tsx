// The second step: where the table lies, and what is left off it.
import type { ReactNode } from 'react';
import type { Problem } from '../../base/result.js';
import { figure } from '../../base/words.js';
import type { Frame } from '../../battlefields/real-ground/frame.js';
import { MODERN_THINGS } from '../../battlefields/real-ground/tags.js';
import { unitName } from '../../model/lengths.js';
import { RulesSelect } from '../rule-sets/rules-select.js';
import { Field, Toggle } from '../ui/controls.js';
import { Problems } from '../ui/notices.js';
import { type Choices, type ChosenRules, THINGS } from './choices.js';

export interface Form {
  readonly choices: Choices;
  readonly choose: (changes: Partial<Choices>) => void;
  /** Each has the choice that it is about as its path. */
  readonly problems: readonly Problem[];
}

interface TypedProps {
  readonly form: Form;
  readonly name: 'centre' | 'width' | 'depth' | 'bearing' | 'name' | 'credit';
  readonly label: string;
  readonly hint?: string;
  readonly placeholder?: string;
  readonly maxLength?: number;
}

export function Typed({ form, name, label, hint, ...rest }: TypedProps): ReactNode {
  return (
    <Field label={label} hint={hint}>
      <input
        {...rest}
        value={form.choices[name]}
        spellCheck={false}
        aria-invalid={form.problems.some(({ path }) => path[0] === name)}
        onChange={({ target }) => form.choose({ [name]: target.value })}
      />
    </Field>
  );
}

interface FramePageProps {
  readonly form: Form;
  readonly frame: Frame | undefined;
  readonly chosen: ChosenRules;
  readonly centre: ReactNode;
  /** What the importer says of the frame. */
  readonly children: ReactNode;
}

export function FramePage({
  form,
  frame,
  chosen: { id, rules },
  centre,
  children,
}: FramePageProps): ReactNode {
  const { choose } = form;
  const km = (length: number): string => figure((length * rules.scale.metresPerUnit.value) / 1000);
  return (
    <>
      {children}
      <p className="muted small">
        Drag the frame over the map, and turn it by its knob. The knob is at the table’s top.
      </p>
      <div className="import-three">
        <Typed form={form} name="width" label="Width" />
        <Typed form={form} name="depth" label="Depth" />
        <Typed form={form} name="bearing" label="Top faces (°)" />
      </div>
      <p className="muted small">
        In {unitName(rules.unit)}, or name a unit.
        {frame && ` This is ${km(frame.width)} × ${km(frame.depth)} km of ground.`}
      </p>
      <Problems problems={form.problems.filter(({ path }) => path[0] !== 'centre')} />
      {centre}
      <RulesSelect
        value={id}
        onChange={(choice) => choose({ rules: typeof choice === 'string' ? choice : choice.id })}
      />
    </>
  );
}

export function Omissions({ form: { choices, choose } }: { readonly form: Form }): ReactNode {
  const { leaveOut } = choices;
  return (
    <fieldset className="choice import-ticks">
      <legend className="caption">Leave out</legend>
      <div className="choice-options">
        <Toggle
          checked={leaveOut.length === THINGS.length}
          onChange={(isOut) => choose({ leaveOut: isOut ? THINGS : [] })}
        >
          All modern things
        </Toggle>
        {THINGS.map((thing) => (
          <Toggle
            key={thing}
            checked={leaveOut.includes(thing)}
            onChange={(isOut) =>
              choose({
                leaveOut: THINGS.filter((each) => (each === thing ? isOut : leaveOut.includes(each))),
              })
            }
          >
            {MODERN_THINGS[thing]}
          </Toggle>
        ))}
        <Toggle checked={choices.harvested} onChange={(harvested) => choose({ harvested })}>
          Standing crops, as after harvest
        </Toggle>
      </div>
    </fieldset>
  );
}
