import { type ReactNode, useState } from 'react';
import { lookUp } from '../../../base/collections.js';
import { whyDummyCannotCarry } from '../../../model/identification.js';
import { canRide, whyCannotRide } from '../../../model/unit-type.js';
import { UnitIcon } from '../../board/tokens.js';
import { formatName } from '../../rule-sets/wording.js';
import { Button } from '../../ui/button.js';
import { Field, Options, Toggle } from '../../ui/controls.js';
import { transferPicked } from '../actions.js';
import { useEditor } from '../context.js';
import { put, putAll, startsWith } from '../draft/data.js';
import { type Member, listPlatoons, setCarrier } from '../draft/forces.js';
import { styleOfSide } from '../table/forces-layer.js';
import { Catalogue, summariseType } from './catalogue.js';
import { TextField, Faults, Modifiers, Select, Checkbox } from './fields.js';
import { Head, Pair } from './parts.js';
import { Placing } from './platoon-form.js';

export function UnitForm({ member }: { readonly member: Member }): ReactNode {
  const editor = useEditor();
  const { draft, ui, edit } = editor;
  const [isChoosing, setChoosing] = useState(false);
  const { path, unit } = member;
  const { rules } = draft.book;
  const type = lookUp(draft.types, unit.type ?? '');
  const platoons = listPlatoons(draft.written, ui.side);
  const own = platoons.findIndex((platoon) => startsWith(path, platoon.path));
  const comrades = platoons.flatMap(({ members }) => members.map((each) => each.unit));
  const vehicles = comrades.flatMap((vehicle): [string, string][] => {
    const carrier = lookUp(draft.types, vehicle.type ?? '');
    if (
      vehicle.id === undefined ||
      !type ||
      !carrier ||
      (whyCannotRide(type, carrier) ?? whyDummyCannotCarry(unit, vehicle))
    )
      return [];
    const isFull = comrades.filter(({ aboard }) => aboard === vehicle.id).length >= (carrier.carries ?? 0);
    return [[vehicle.id, formatName(vehicle) + (isFull && unit.aboard !== vehicle.id ? ' (full)' : '')]];
  });
  const canBoard = (type && canRide(type)) === true || unit.aboard !== undefined;
  return (
    <>
      <Head title={formatName(unit)} noun="unit" back={path.slice(0, -2)} />
      <Faults of={path} shown={['name', 'aboard', 'facing', 'extraPoints']} />
      <div className="editor-line type">
        <UnitIcon role={type?.role ?? 'tank'} style={styleOfSide(ui.side)} />
        <p className="grow">
          <b>{formatName(type ?? { id: unit.type })}</b>{' '}
          <span className="muted small">{type && summariseType(rules, type)}</span>
        </p>
        <Button aria-label="Change type" onClick={() => setChoosing(true)}>
          Change
        </Button>
      </div>
      <Placing members={[member]} />
      <Pair>
        <TextField label="Name" path={[...path, 'name']} usual={formatName({ id: unit.id })} />
        <TextField holds="figure" label="Facing" path={[...path, 'facing']} usual="Such as 90 or east" />
        <TextField holds="figure" label="Extra points" path={[...path, 'extraPoints']} usual="None" />
        {platoons.length > 1 && (
          <Field label="Platoon">
            <select
              value={own}
              disabled={platoons[own]?.members.length === 1}
              onChange={({ target }) =>
                transferPicked(editor, [...(platoons[Number(target.value)]?.path ?? []), 'units'])
              }
            >
              <Options of={platoons.map(({ platoon }, index) => [index, formatName(platoon)])} />
            </select>
          </Field>
        )}
        {canBoard && (
          <Select
            label="Rides on"
            path={[...path, 'aboard']}
            options={vehicles}
            blank="Nothing"
            change={(data, vehicle) => setCarrier(data, path, vehicle)}
          />
        )}
      </Pair>
      <div className="row">
        {(type?.crewed === true || unit.deployed) && (
          <Checkbox label="Deployed" path={[...path, 'deployed']} />
        )}
        <Checkbox label="Dug in" path={[...path, 'dugIn']} />
        {(draft.written.identification === true || unit.dummy) && (
          <Checkbox label="Dummy" path={[...path, 'dummy']} />
        )}
        {type?.hatches && (
          <Toggle
            checked={unit.hatches === 'closed'}
            onChange={(isShut) =>
              edit((data) => put(data, [...path, 'hatches'], isShut ? 'closed' : undefined))
            }
          >
            Buttoned up
          </Toggle>
        )}
      </div>
      <Modifiers label="As a target" path={[...path, 'modifiers']} />
      {unit.at && (
        <p className="muted small">Drag it to move it, and drag the grip in front of it to turn it.</p>
      )}
      {isChoosing && (
        <Catalogue
          title="Change type"
          onClose={() => setChoosing(false)}
          onPick={({ id, crewed }) =>
            edit((data) => putAll(data, path, { type: id, ...(crewed ? {} : { deployed: undefined }) }))
          }
        />
      )}
    </>
  );
}
