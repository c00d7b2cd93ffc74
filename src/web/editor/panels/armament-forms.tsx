// The armour and the gun of one of the scenario's own types.
import { Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { isRecord, valueAt } from '../../../base/collections.js';
import type { FieldPath } from '../../../base/result.js';
import { capitalise } from '../../../base/words.js';
import { guns } from '../../../formats/catalogue.js';
import { type Armour, FACES, type Gun, LOCATIONS } from '../../../model/armament.js';
import { flag, foldCase } from '../../../model/fields.js';
import { Button, IconButton } from '../../ui/button.js';
import { Field, Options, Toggle } from '../../ui/controls.js';
import { Unfold } from '../../ui/sum.js';
import { useEditor } from '../context.js';
import { findParent, findUsualGun, FIRST_ARMOUR, FIRST_GUN, makeOwn, putFigure } from '../draft/armament.js';
import { append, listAt, put, startsWith, textAt } from '../draft/data.js';
import { Complaints, TextField } from './fields.js';
import { Pair } from './parts.js';

interface PartProps {
  /** The path of the type. */
  readonly type: FieldPath;
}

interface FigureProps {
  readonly label: string;
  readonly part: FieldPath;
  readonly usual: Armour | Gun;
  readonly within: FieldPath;
}

function Figure({ label, part, usual, within }: FigureProps): ReactNode {
  return (
    <TextField
      holds={within[0] === 'name' ? 'name' : 'figure'}
      label={label}
      path={[...part, ...within]}
      usual={textAt(usual, within) || undefined}
      change={({ data }, value) => putFigure(data, part, usual, within, value)}
    />
  );
}

/** It starts open if it has a problem, and tells those that belong to no one box. */
function Part({
  summary,
  part,
  children,
}: {
  readonly summary: string;
  readonly part: FieldPath;
  readonly children: ReactNode;
}): ReactNode {
  const problems = useEditor().draft.problems.filter(({ path }) => startsWith(path, part));
  const [startsOpen] = useState(problems.length > 0);
  const isLoose = (path: FieldPath): boolean => path.length === part.length || path.at(-1) === 'penetration';
  return (
    <Unfold summary={summary} open={startsOpen}>
      {children}
      <Complaints problems={problems.filter(({ path }) => isLoose(path))} />
    </Unfold>
  );
}

export function ArmourForm({ type }: PartProps): ReactNode {
  const { draft, edit } = useEditor();
  const part = [...type, 'armour'];
  const parent = findParent(draft, type);
  const usual = parent?.armour ?? FIRST_ARMOUR;
  const written = valueAt(draft.data, part);
  const shown = written ?? parent?.armour;
  const hasTurret = valueAt(shown, ['turret']) !== undefined;
  const fitTurret = (isOn: boolean): void => {
    const plates = isOn ? structuredClone(usual.turret ?? valueAt(shown, ['hull'])) : undefined;
    edit((data) => put(makeOwn(data, part, usual), [...part, 'turret'], plates));
  };
  if (!shown)
    return (
      <Part summary="Armour" part={part}>
        <Button icon={Plus} onClick={() => edit((data) => makeOwn(data, part, usual))}>
          Give it armour
        </Button>
      </Part>
    );
  return (
    <Part summary="Armour" part={part}>
      <Toggle checked={hasTurret} onChange={fitTurret}>
        Has a turret
      </Toggle>
      {LOCATIONS.filter((location) => location === 'hull' || hasTurret).map((location) => (
        <Pair key={location}>
          {FACES.flatMap((face) =>
            [`${capitalise(location)} ${face} (mm)`, `${capitalise(location)} ${face} slope`].map(
              (label, index) => (
                <Figure
                  key={label}
                  label={label}
                  part={part}
                  usual={usual}
                  within={[location, face, index]}
                />
              ),
            ),
          )}
        </Pair>
      ))}
      <p className="muted small">A slope is in degrees from the vertical, so an upright plate has 0.</p>
      {written !== undefined && (
        <Button onClick={() => edit((data) => put(data, part, undefined))}>
          {parent?.armour ? `Go back to the armour of the ${parent.name}` : 'Take the armour off'}
        </Button>
      )}
    </Part>
  );
}

/** No gun's id holds a space. */
const OWN = 'own figures';

const GUN_FIGURES = {
  name: "Gun's name",
  calibre: 'Calibre (mm)',
  muzzleVelocity: 'Muzzle velocity (m/s)',
  range: 'Range (m)',
  indirectRange: 'Indirect range (m)',
};

export function GunForm({ type }: PartProps): ReactNode {
  const { draft, edit } = useEditor();
  const part = [...type, 'gun'];
  const [inherited, named] = [findParent(draft, type)?.gun, findUsualGun(draft, type)];
  const written = valueAt(draft.data, part);
  const usual = named ?? FIRST_GUN;
  const shown = isRecord(written) ? written : named;
  const choose = (id: string): void => {
    edit((data) => (id === OWN ? makeOwn(data, part, usual) : put(data, part, id || undefined)));
  };
  return (
    <Part summary="Gun" part={part}>
      <Field label="Armed with">
        <select
          value={isRecord(written) ? OWN : foldCase(textAt(draft.data, part))}
          onChange={({ target }) => choose(target.value)}
        >
          <option value="">{inherited ? `Its usual ${inherited.name}` : 'No gun'}</option>
          <option value={OWN}>A gun with your own figures</option>
          <Options of={Object.entries(guns()).map(([id, { name }]) => [id, name])} />
        </select>
      </Field>
      {shown && (
        <>
          <Pair>
            {Object.entries(GUN_FIGURES).map(([key, label]) => (
              <Figure
                key={key}
                label={label}
                part={part}
                usual={key === 'indirectRange' && shown === written ? FIRST_GUN : usual}
                within={[key]}
              />
            ))}
          </Pair>
          <Toggle
            checked={flag.safeParse(shown.highExplosive).data === true}
            onChange={(isOn) => edit((data) => putFigure(data, part, usual, ['highExplosive'], isOn))}
          >
            Fires high explosive
          </Toggle>
          <Penetration part={part} usual={usual} rows={listAt(shown, ['penetration'])} />
        </>
      )}
    </Part>
  );
}

/** In metres, beyond the last range listed. */
const NEXT_RANGE = 500;

function Penetration({
  part,
  usual,
  rows,
}: Pick<FigureProps, 'part' | 'usual'> & { readonly rows: readonly unknown[] }): ReactNode {
  const { draft, edit } = useEditor();
  const list = [...part, 'penetration'];
  const [range = 0, pierces = 0] = listAt(rows, [rows.length - 1]).map((each) => Number(each) || 0);
  return (
    <>
      <p className="muted small">
        What it pierces, against plate at {draft.book.rules.fire.armour.standardAngle.value}° from the
        vertical. With no ranges, it has no armour-piercing shot.
      </p>
      {rows.map((_, row) => (
        <div key={row} className="editor-line">
          <Figure label="At (m)" part={part} usual={usual} within={['penetration', row, 0]} />
          <Figure label="Pierces (mm)" part={part} usual={usual} within={['penetration', row, 1]} />
          <IconButton
            once
            icon={Trash2}
            label={`Delete range ${row + 1}`}
            onClick={() => edit((data) => put(makeOwn(data, part, usual), [...list, row], undefined))}
          />
        </div>
      ))}
      <Button
        icon={Plus}
        onClick={() =>
          edit((data) => append(makeOwn(data, part, usual), list, [range + NEXT_RANGE, pierces]))
        }
      >
        Add a range
      </Button>
    </>
  );
}
