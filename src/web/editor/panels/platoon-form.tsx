import { Crosshair, Plus } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import { windName } from '../../../geometry/compass.js';
import { distinct, lookUp } from '../../../base/collections.js';
import { QUALITIES } from '../../../model/rule-set/rule-set.js';
import { UnitIcon } from '../../board/tokens.js';
import { formatName } from '../../rule-sets/wording.js';
import { Button } from '../../ui/button.js';
import { Field, Options } from '../../ui/controls.js';
import { transferPicked } from '../actions.js';
import { useEditor } from '../context.js';
import { putAll } from '../draft/data.js';
import { type ListedPlatoon, type Member, platoonList, listPlatoons, addUnits } from '../draft/forces.js';
import { styleOfSide } from '../table/forces-layer.js';
import { Catalogue } from './catalogue.js';
import { TextField, Faults, Select, Checkbox } from './fields.js';
import { Head, Pair, Row } from './parts.js';
import { ArrivalForm } from './script-forms.js';

export function PlatoonForm({
  listed: { path, platoon, variant, members },
}: {
  readonly listed: ListedPlatoon;
}): ReactNode {
  const editor = useEditor();
  const { draft, ui, edit } = editor;
  const [isChoosing, setChoosing] = useState(false);
  const companies = useId();
  const variants = draft.written.sides?.[ui.side]?.variants ?? [];
  const comrades = listPlatoons(draft.written, ui.side).flatMap((each) =>
    each.members.map(({ unit }) => unit),
  );
  const moveTo = (next: number | undefined): void => transferPicked(editor, platoonList(ui.side, next));
  return (
    <>
      <Head title={formatName(platoon)} noun="platoon" canCopy />
      <Faults of={path} shown={['name', 'company', 'quality', 'arrives', 'initiative']} />
      <Placing members={members} />
      <div className="editor-list">
        {members.map(({ path: unitPath, unit }) => {
          const type = lookUp(draft.types, unit.type ?? '');
          const standing = unit.at ? `facing ${windName(unit.facing ?? 0)}` : 'left to the zone';
          const carrier = comrades.find(({ id }) => id === unit.aboard) ?? { id: unit.aboard };
          const note = `${unit.dummy ? 'Dummy ' : ''}${formatName(type ?? { id: unit.type ?? 'no-type' })}, ${unit.aboard === undefined ? standing : `aboard ${formatName(carrier)}`}`;
          const icon = <UnitIcon role={type?.role ?? 'tank'} style={styleOfSide(ui.side)} />;
          return (
            <Row key={unitPath.join()} path={unitPath} icon={icon} name={formatName(unit)} note={note} />
          );
        })}
      </div>
      <Button icon={Plus} onClick={() => setChoosing(true)}>
        Add units
      </Button>
      <Pair>
        <TextField label="Name" path={[...path, 'name']} usual={formatName({ id: platoon.id })} />
        <TextField label="Company" path={[...path, 'company']} list={companies} usual="None" />
        <Select
          label="Quality"
          path={[...path, 'quality']}
          options={QUALITIES.filter((each) => each !== 'regular' || platoon.quality === each)}
          blank={platoon.quality === 'regular' ? undefined : 'Regular'}
        />
        <TextField
          holds="figure"
          label="Initiative bonus"
          path={[...path, 'initiative']}
          usual="By quality"
        />
        {variants.length > 0 && (
          <Field label="Takes part">
            <select
              value={variant ?? ''}
              onChange={({ target }) => moveTo(target.value ? Number(target.value) : undefined)}
            >
              <option value="">Always</option>
              <Options of={variants.map((_, index) => [index, `In variant ${index + 1}`])} />
            </select>
          </Field>
        )}
      </Pair>
      <ArrivalForm platoon={path} />
      <Checkbox label="Radio link: can call for fire" path={[...path, 'link']} />
      <Checkbox label="Unready until the alarm" path={[...path, 'unready']} />
      <datalist id={companies}>
        {distinct(listPlatoons(draft.written, ui.side).flatMap((each) => each.platoon.company ?? [])).map(
          (name) => (
            <option key={name} value={name} />
          ),
        )}
      </datalist>
      {isChoosing && (
        <Catalogue
          title="Add units"
          number={1}
          onClose={() => setChoosing(false)}
          onPick={(type, number) => edit((data) => addUnits(data, path, type, number))}
        />
      )}
    </>
  );
}

/** For a platoon or one unit. */
export function Placing({ members }: { readonly members: readonly Member[] }): ReactNode {
  const { ui, edit, takeTool } = useEditor();
  const placed = members.filter(({ unit }) => 'at' in unit);
  const lift = (): void => {
    edit((data) =>
      placed.reduce((whole, { path }) => putAll(whole, path, { at: undefined, facing: undefined }), data),
    );
  };
  return (
    <Pair>
      <Button
        icon={Crosshair}
        pressed={ui.tool.name === 'place'}
        onClick={() => takeTool({ name: ui.tool.name === 'place' ? 'pick' : 'place' })}
      >
        Put on the table
      </Button>
      <Button disabled={placed.length === 0} onClick={lift}>
        Leave to the zone
      </Button>
    </Pair>
  );
}
