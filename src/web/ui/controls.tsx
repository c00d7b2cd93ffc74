// Labelled inputs, each large enough for a thumb.
import { Minus, Plus } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { IconButton } from './button.js';
import './controls.css';

export interface Option<T> {
  readonly value: T;
  readonly label: ReactNode;
  readonly disabled?: boolean;
  readonly title?: string;
}

interface ChoiceProps<T> {
  readonly label: string;
  /** Leaves the label to screen readers. */
  readonly bare?: boolean;
  readonly options: readonly Option<T>[];
  readonly value: T | undefined;
  readonly onChange: (value: T) => void;
  /** For a press on the one that is chosen already. */
  readonly onRepeat?: (value: T) => void;
}

/** One of a few, all in view. */
export function Choice<T>({ label, bare, options, value, onChange, onRepeat }: ChoiceProps<T>): ReactNode {
  const name = useId();
  return (
    <fieldset className="choice">
      <legend className={bare ? 'unseen' : 'caption'}>{label}</legend>
      <div className="choice-options">
        {options.map((option, index) => (
          <label key={index} className="chip" title={option.title}>
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              disabled={option.disabled}
              onChange={() => onChange(option.value)}
              onClick={option.value === value ? () => onRepeat?.(option.value) : undefined}
            />
            {option.label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface ToggleProps {
  readonly checked: boolean;
  readonly disabled?: boolean;
  readonly onChange: (checked: boolean) => void;
  readonly children: ReactNode;
}

export function Toggle({ checked, disabled, onChange, children }: ToggleProps): ReactNode {
  return (
    <label className="chip toggle">
      <input
        type="checkbox"
        checked={checked}
        disabled={disabled}
        onChange={({ target }) => onChange(target.checked)}
      />
      {children}
    </label>
  );
}

interface FieldProps {
  readonly label: string;
  readonly hint?: ReactNode;
  /** One input, select or textarea. */
  readonly children: ReactNode;
}

export function Field({ label, hint, children }: FieldProps): ReactNode {
  return (
    <div className="field">
      <label>
        <span className="caption">{label}</span>
        {children}
      </label>
      {hint && <p className="muted small">{hint}</p>}
    </div>
  );
}

/** For a `select`. */
export function Options({
  of,
}: {
  readonly of: readonly (readonly [value: string | number, label: string])[];
}): ReactNode {
  return of.map(([value, label]) => (
    <option key={value} value={value}>
      {label}
    </option>
  ));
}

interface StepperProps {
  readonly label: string;
  readonly value: number;
  readonly min: number;
  readonly max: number;
  readonly step?: number;
  readonly show?: (value: number) => string;
  readonly onChange: (value: number) => void;
}

export function Stepper({
  label,
  value,
  min,
  max,
  step = 1,
  show = String,
  onChange,
}: StepperProps): ReactNode {
  return (
    <div className="stepper" role="group" aria-label={label}>
      <span className="grow">{label}</span>
      <IconButton
        look="plain"
        icon={Minus}
        label={`${label}: less`}
        disabled={value <= min}
        onClick={() => onChange(Math.max(min, value - step))}
      />
      <output>{show(value)}</output>
      <IconButton
        look="plain"
        icon={Plus}
        label={`${label}: more`}
        disabled={value >= max}
        onClick={() => onChange(Math.min(max, value + step))}
      />
    </div>
  );
}
