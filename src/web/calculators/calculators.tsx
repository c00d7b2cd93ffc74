// Sighting and movement with no map, for one thumb.
import { BookOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useStored } from '../browser/stored.js';
import { useChosenRuleSet } from '../rule-sets/chosen.js';
import { RuleSetPicker } from '../rule-sets/rule-set-picker.js';
import { Choice } from '../ui/controls.js';
import { BackLink, Loading, useTitle } from '../ui/page.js';
import { Movement } from './movement.js';
import { Sighting } from './sighting.js';
import './calculators.css';

const CALCULATORS = { Sighting, Movement } as const;

type Name = keyof typeof CALCULATORS;

const readName = (stored: unknown): Name => (stored === 'Movement' ? stored : 'Sighting');

export default function Calculators(): ReactNode {
  useTitle('Calculators');
  const chosen = useChosenRuleSet();
  const [name, setName] = useStored('calculators:open', readName);
  if (!chosen) return <Loading />;
  const Open = CALCULATORS[name];
  return (
    <>
      <header className="bar">
        <BackLink />
        <h1 className="grow">Calculators</h1>
        <Choice
          bare
          label="Calculator"
          options={(Object.keys(CALCULATORS) as Name[]).map((value) => ({ value, label: value }))}
          value={name}
          onChange={setName}
        />
      </header>
      <main className="calculator">
        <Open book={chosen.book}>
          <RuleSetPicker chosen={chosen} />
          <Link
            href="/rules"
            className="button square"
            aria-label="Change its figures"
            title="Change its figures"
          >
            <BookOpen size={18} aria-hidden />
          </Link>
        </Open>
      </main>
    </>
  );
}
