import { type ReactNode, useDeferredValue, useMemo, useState } from 'react';
import type { LandscapeKind } from '../../battlefields/landscape/generate.js';
import { problemsOf } from '../../base/result.js';
import { DEFAULT_PRESET, preset, PRESET_NAMES } from '../../formats/rule-set/presets.js';
import { unitName } from '../../model/lengths.js';
import { capitalise } from '../../base/words.js';
import { readOwnRuleSet, useRuleSets } from '../shelf/rule-sets.js';
import { Button } from '../ui/button.js';
import { Choice, Field, Options } from '../ui/controls.js';
import { Problems } from '../ui/notices.js';
import { createScenario } from './draft/blank.js';
import { type StoredDraft, createStoredDraft } from './draft/stored.js';
import { LANDSCAPE_OPTIONS, newSeed, SeedField, TablePicture } from './panels/landscape.js';
import { RulesSelect } from '../rule-sets/rules-select.js';
import { PhotoControls } from './photo/photo-controls.js';
import type { Tracing } from './photo/photo.js';
import { Picture } from './photo/picture.js';

type Ground = LandscapeKind | 'blank' | 'photograph';

const GROUNDS: readonly { value: Ground; label: string }[] = [
  { value: 'blank', label: 'Blank' },
  { value: 'photograph', label: 'From a photograph' },
  ...LANDSCAPE_OPTIONS,
];

export function NewTable({
  onBegin,
}: {
  readonly onBegin: (record: StoredDraft, tracing?: Tracing) => Promise<void>;
}): ReactNode {
  const [name, setName] = useState('');
  const [size, setSize] = useState({ width: '6 ft', depth: '4 ft' });
  const [rulesId, setRulesId] = useState<string>(DEFAULT_PRESET);
  const own = useRuleSets()?.find(({ id }) => id === rulesId);
  const rules = own ?? (PRESET_NAMES.includes(rulesId) ? rulesId : DEFAULT_PRESET);
  const book = own && readOwnRuleSet(own);
  const { unit } = book?.ok ? book.value.rules : preset(typeof rules === 'string' ? rules : DEFAULT_PRESET);
  const [nations, setNations] = useState<readonly [string, string]>(['british', 'german']);
  const [ground, setGround] = useState<Ground>('blank');
  const [seed, setSeed] = useState(newSeed);
  const [tracing, setTracing] = useState<Tracing>();
  const plan = useMemo(() => {
    const landscape = ground === 'blank' || ground === 'photograph' ? undefined : { kind: ground, seed };
    return { name: '', ...size, rules, nations: ['', ''] as const, landscape };
  }, [size, rules, ground, seed]);
  const shown = useDeferredValue(plan);
  const preview = useMemo(() => createScenario(shown), [shown]);
  const photo = ground === 'photograph' ? tracing : undefined;
  const begin = async (): Promise<void> => {
    const made = createScenario({ ...plan, name, nations });
    if (made.ok) await onBegin(createStoredDraft(made.value.text, made.value.sources), photo);
  };
  return (
    <section className="editor-new card stack" aria-label="A new table">
      <h2>A new table</h2>
      <div className="editor-pair three">
        <Field label="Name">
          <input
            value={name}
            maxLength={80}
            placeholder="Untitled"
            onChange={({ target }) => setName(target.value)}
          />
        </Field>
        {(['width', 'depth'] as const).map((side) => (
          <Field key={side} label={capitalise(side)} hint={`In ${unitName(unit)}, or name a unit`}>
            <input value={size[side]} onChange={({ target }) => setSize({ ...size, [side]: target.value })} />
          </Field>
        ))}
        <RulesSelect
          value={typeof rules === 'string' ? rules : rules.id}
          onChange={(choice) => setRulesId(typeof choice === 'string' ? choice : choice.id)}
        />
        {nations.map((nation, index) => (
          <Field key={index} label={index === 0 ? 'First side' : 'Second side'}>
            <select
              value={nation}
              onChange={({ target }) =>
                setNations(index === 0 ? [target.value, nations[1]] : [nations[0], target.value])
              }
            >
              <Options
                of={Object.keys(preset(DEFAULT_PRESET).initiative.nation).map((each) => [
                  each,
                  capitalise(each),
                ])}
              />
            </select>
          </Field>
        ))}
      </div>
      <Problems problems={problemsOf(preview)} />
      <Choice label="Terrain" options={GROUNDS} value={ground} onChange={setGround} />
      {plan.landscape && <SeedField seed={seed} onSeed={setSeed} />}
      {ground === 'photograph' && preview.ok && (
        <PhotoControls tracing={tracing} onTracing={setTracing} table={preview.value.battlefield.table} />
      )}
      {photo ? (
        <div className="editor-picture">
          <Picture
            blob={photo.straightened}
            alt="Your table, straightened"
            style={{ opacity: photo.opacity }}
          />
        </div>
      ) : (
        preview.ok && <TablePicture battlefield={preview.value.battlefield} />
      )}
      <Button look="primary" disabled={!preview.ok} onClick={begin}>
        Start drawing
      </Button>
    </section>
  );
}
