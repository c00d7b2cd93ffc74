// What sort of quick battle to make.
import { Dices } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { capitalise } from '../../base/words.js';
import { MISSIONS, SIZES, THEATRES } from '../../battlefields/quick/choices.js';
import { LIMITS } from '../../model/limits.js';
import { Button } from '../ui/button.js';
import { Field, Options } from '../ui/controls.js';
import { newBattleSeed, type QuickRequest } from './address.js';
import './quick.css';

interface ChoicesProps {
  readonly request: QuickRequest;
  readonly hasGround: boolean;
  readonly onChange: (request: QuickRequest) => void;
}

const LABELS: Readonly<Record<string, string>> = { east: 'Eastern Front' };

export function QuickChoices({ request, hasGround, onChange }: ChoicesProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  const enterSeed = (): void => {
    const seed = typed?.trim();
    setTyped(undefined);
    if (seed && seed !== request.seed) onChange({ ...request, seed });
  };
  const select = <K extends 'theatre' | 'mission' | 'size'>(
    key: K,
    options: readonly NonNullable<QuickRequest[K]>[],
    blank?: string,
  ): ReactNode => (
    <Field label={capitalise(key)}>
      <select
        value={request[key] ?? (blank ? '' : 'medium')}
        onChange={({ target }) =>
          onChange({ ...request, [key]: options.find((each) => each === target.value) })
        }
      >
        {blank && <option value="">{blank}</option>}
        <Options of={options.map((option) => [option, LABELS[option] ?? capitalise(option)])} />
      </select>
    </Field>
  );
  return (
    <div className="quick-choices" role="group" aria-label="Kind of battle">
      {select('theatre', THEATRES, hasGround ? 'To suit' : 'Any')}
      {select('mission', MISSIONS, 'Any')}
      {select('size', SIZES, hasGround ? 'To suit' : undefined)}
      <Field label="Battle seed">
        <input
          value={typed ?? request.seed}
          maxLength={LIMITS.nameLength}
          autoCapitalize="none"
          onChange={({ target }) => setTyped(target.value)}
          onBlur={enterSeed}
          onKeyDown={({ key }) => key === 'Enter' && enterSeed()}
        />
      </Field>
      <Button icon={Dices} onClick={() => onChange({ ...request, seed: newBattleSeed() })}>
        Another one
      </Button>
    </div>
  );
}
