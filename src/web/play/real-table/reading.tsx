import { Minus, Plus } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import { IconButton } from '../../ui/button.js';

interface ReadingProps {
  readonly label: string;
  readonly text: string;
  /** Whether it may hold a fraction, which a phone's number pad cannot write. */
  readonly hasFractions?: boolean;
  readonly read: (typed: string) => number | undefined;
  readonly onChange: (value: number) => void;
  readonly onNudge: (way: 1 | -1) => void;
}

/** A measurement to nudge or to type over. */
export function Reading({ label, text, hasFractions, read, onChange, onNudge }: ReadingProps): ReactNode {
  const id = useId();
  const [typed, setTyped] = useState<string | null>(null);
  const isFaulty = typed !== null && typed.trim() !== '' && read(typed) === undefined;
  const nudge = (way: 1 | -1): void => {
    setTyped(null);
    onNudge(way);
  };
  return (
    <div className="reading">
      <label htmlFor={id} className="grow">
        {label}
      </label>
      <IconButton look="plain" icon={Minus} label={`${label}: less`} onClick={() => nudge(-1)} />
      <input
        id={id}
        value={typed ?? text}
        inputMode={hasFractions ? 'text' : 'decimal'}
        autoComplete="off"
        aria-invalid={isFaulty}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => {
          const value = read(target.value);
          setTyped(target.value);
          if (value !== undefined) onChange(value);
        }}
        onBlur={() => setTyped(null)}
      />
      <IconButton look="plain" icon={Plus} label={`${label}: more`} onClick={() => nudge(1)} />
      {isFaulty && (
        <p className="small" role="alert">
          Write a number, such as {hasFractions ? '12.5 or 12 3/8' : '125'}.
        </p>
      )}
    </div>
  );
}
