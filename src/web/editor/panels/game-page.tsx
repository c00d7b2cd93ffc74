import { FileUp, Flag, Plus } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { omit } from 'es-toolkit';
import { foldCase } from '../../../model/fields.js';
import { readNumber, unitName } from '../../../model/lengths.js';
import { type FieldPath, type Problem, problemsOf } from '../../../base/result.js';
import { resolveRules } from '../../../formats/rule-set/read.js';
import { queryRules } from '../../../model/rule-set/checks.js';
import { worthFrom } from '../../../formats/scenario/scripting.js';
import { captionWorth } from '../../../model/victory.js';
import { pickFiles, readFiles } from '../../browser/files.js';
import { Overrides } from '../../rule-sets/overrides.js';
import { baseOf, nameOfCopy } from '../../rule-sets/rebasing.js';
import { useRuleSets } from '../../shelf/rule-sets.js';
import { formatName } from '../../rule-sets/wording.js';
import { Button, IconButton } from '../../ui/button.js';
import { Choice, Field } from '../../ui/controls.js';
import { Problems, toast } from '../../ui/notices.js';
import { useEditor } from '../context.js';
import { putAll } from '../draft/data.js';
import { findLinkedRuleSet, readRuleFiles } from '../draft/stored.js';
import { findNamedFile } from '../../rule-sets/rule-files.js';
import { chooseRules, type RulesChoice, addModifier } from '../draft/rules.js';
import { resizeTable, whyNotTableSide } from '../draft/table.js';
import { Checkbox, TextField, Faults, Modifiers, Select } from './fields.js';
import { Head, Pair, Row } from './parts.js';
import { RulesSelect } from '../../rule-sets/rules-select.js';
import { EndForm, LineForm, LineList, WorthForm } from './script-forms.js';
import { Timetable } from './timetable.js';

const FIRE = {
  umpired: { label: 'Hulldown rolls it', combat: undefined, outcomes: undefined },
  reported: { label: 'Players report it', combat: false, outcomes: true },
  none: { label: 'None', combat: false, outcomes: undefined },
};

export function GamePage(): ReactNode {
  const { draft, session, ui, edit, takeTool } = useEditor();
  const { combat = true, outcomes, objectives = [] } = draft.written;
  const { unit } = draft.book.rules;
  if (ui.picked?.[0] === 'objectives') return <ObjectiveForm path={ui.picked} />;
  if (ui.picked?.[0] === 'lines') return <LineForm path={ui.picked} />;
  return (
    <>
      <TextField label="Scenario's name" path={['name']} />
      <div className="editor-pair three">
        {(['width', 'depth'] as const).map((key) => (
          <TextField
            key={key}
            holds="figure"
            label={`Table ${key} (${unit})`}
            path={['table', key]}
            run="table"
            whyNot={(size) => whyNotTableSide(size, unit)}
            change={({ data }, size) => resizeTable(session.readBefore('table'), data, key, size)}
          />
        ))}
        <TextField holds="figure" label="Turns" path={['turns']} usual="No limit" />
      </div>
      <EndForm />
      <Rules />
      <Choice
        label="Fire"
        options={Object.values(FIRE).map((value) => ({ value, label: value.label }))}
        value={combat ? (outcomes ? undefined : FIRE.umpired) : outcomes ? FIRE.reported : FIRE.none}
        onChange={(fire) =>
          edit((data) => putAll(data, [], { combat: fire.combat, outcomes: fire.outcomes }))
        }
      />
      <h2>Optional rules</h2>
      <Checkbox label="Each side knows where the other deploys" path={['openZones']} />
      <Checkbox label="Contacts must be identified" path={['identification']} />
      {draft.written.identification && (
        <p className="muted small">
          Sighting tells only a unit's class, engines can be heard, and any unit can be made a dummy.
        </p>
      )}
      <Checkbox label="Troops may dig in, and crews free a turret" path={['engineering']} />
      <h2>Objectives</h2>
      <div className="editor-list">
        {objectives.map((objective, index) => (
          <Row
            key={index}
            path={['objectives', index]}
            name={formatName(objective)}
            note={captionWorth(worthFrom(objective ?? {}, draft.written), 'point')}
          />
        ))}
      </div>
      <Button
        icon={Flag}
        pressed={ui.tool.name === 'objective'}
        onClick={() => takeTool({ name: 'objective' })}
      >
        Add an objective
      </Button>
      <LineList />
      <h2>Light and weather</h2>
      <Timetable of="weather" />
      <Timetable of="light" />
      <p className="muted small">
        The players know the present conditions, and are not told what is to come.
      </p>
      <h2>Sighting modifiers</h2>
      <Modifiers label="For every target" path={['modifiers']} />
      <NewModifier />
    </>
  );
}

function Rules(): ReactNode {
  const { draft, session, edit } = useEditor();
  const [refused, setRefused] = useState<readonly Problem[]>([]);
  const { data, context, book, types, problems } = draft;
  const [file, copy] = [findNamedFile(data.rules), nameOfCopy(data.rules)];
  const linked = findLinkedRuleSet(session.record, draft);
  const isDeleted = useRuleSets()?.every(({ id }) => id !== linked) && linked !== undefined;
  const base = useMemo(() => resolveRules(baseOf(data.rules), context), [data.rules, context]);
  const copied = isDeleted && base.ok ? base.value.rules.name : copy;
  const choose = (choice: RulesChoice): void => {
    const changed = chooseRules(session.draft, session.record, choice);
    setRefused(problemsOf(changed));
    if (!changed.ok) return;
    session.setRuleSources(changed.value.sources);
    const unit = edit(() => changed.value.data)?.book.rules.unit;
    if (unit && unit !== book.rules.unit)
      toast(`Lengths are now in ${unitName(unit)}. The table is the same size.`);
  };
  const supply = async (): Promise<void> => {
    const files = readRuleFiles(await readFiles(await pickFiles('.yaml,.yml,.json', true)));
    const { ruleFiles, ruleSets = {} } = session.record;
    session.setRuleSources({
      ruleFiles: { ...ruleFiles, ...files },
      ruleSets: omit(ruleSets, Object.keys(files)),
    });
  };
  return (
    <>
      <RulesSelect
        value={
          copied === undefined
            ? (linked ?? file ?? foldCase(String(baseOf(data.rules))))
            : `This scenario's copy of ${copied}`
        }
        hint={`Bare lengths are in ${unitName(book.rules.unit)}. Any may name its own unit, such as 6 ft.`}
        onChange={choose}
      />
      {copied !== undefined && (
        <p className="muted small">
          {isDeleted ? 'That rule set has been deleted.' : 'A copy does not change with its original.'} Choose
          a rule set to play by its present figures instead.
        </p>
      )}
      <Problems problems={[...refused, ...problems.filter(({ path }) => path[0] === 'rules')]} />
      <Problems areQueries problems={queryRules(book.rules)} />
      {base.ok && <Overrides book={{ rules: book.rules, types }} base={base.value} />}
      {file !== undefined && linked === undefined && (
        <Button icon={FileUp} onClick={() => void supply()}>
          Choose {file}
        </Button>
      )}
    </>
  );
}

function NewModifier(): ReactNode {
  const { edit } = useEditor();
  const [name, setName] = useState('');
  const [typed, setTyped] = useState('');
  const value = readNumber(typed);
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (value === undefined || !edit((data) => addModifier(data, foldCase(name), value))) return;
        setName('');
        setTyped('');
      }}
    >
      <div className="editor-line">
        <Field label="New modifier">
          <input
            value={name}
            placeholder="Dust"
            maxLength={40}
            onChange={({ target }) => setName(target.value)}
          />
        </Field>
        <Field label="Sighting factors">
          <input value={typed} placeholder="-10" onChange={({ target }) => setTyped(target.value)} />
        </Field>
        <IconButton
          type="submit"
          look="plain"
          icon={Plus}
          label="Add the modifier"
          disabled={!name.trim() || !Number.isInteger(value)}
        />
      </div>
      <p className="muted small">It is added to every sighting sum, and reported as a house ruling.</p>
    </form>
  );
}

function ObjectiveForm({ path }: { readonly path: FieldPath }): ReactNode {
  const { written, book } = useEditor().draft;
  const objective = written.objectives?.[Number(path[1])];
  const sides = (written.sides ?? []).map((side): [string, string] => [side?.id ?? '', formatName(side)]);
  return (
    <>
      <Head title={formatName(objective)} noun="objective" />
      <Faults of={path} shown={['name', 'points', 'knownTo', 'radius', 'heldBy']} />
      <TextField label="Name" path={[...path, 'name']} usual={formatName({ id: objective?.id })} />
      <WorthForm objective={path} />
      <Pair>
        <TextField holds="figure" label={`Radius (${book.rules.unit})`} path={[...path, 'radius']} />
        <Select label="Held at first by" path={[...path, 'heldBy']} options={sides} blank="Nobody" />
      </Pair>
      <p className="muted small">
        It scores for the side that last had it to itself. Drag the flag to move it.
      </p>
    </>
  );
}
