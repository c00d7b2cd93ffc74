// Choosing a unit type.
import { type ReactNode, useState } from 'react';
import { distinct } from '../../../base/collections.js';
import { pointsOf } from '../../../formats/points.js';
import { foldCase } from '../../../model/fields.js';
import type { RuleSet } from '../../../model/rule-set/rule-set.js';
import { crewOf, isVehicle, ROLES, type UnitType } from '../../../model/unit-type.js';
import { count, figure, inWords } from '../../../base/words.js';
import { mobilityOf } from '../../../rules/movement/speeds.js';
import { UnitIcon } from '../../board/tokens.js';
import { formatName } from '../../rule-sets/wording.js';
import { Field, Options, Stepper } from '../../ui/controls.js';
import { Dialog } from '../../ui/dialog.js';
import { useEditor } from '../context.js';
import { recordAt } from '../draft/data.js';
import { styleOfSide } from '../table/forces-layer.js';

export function summariseType(rules: RuleSet, type: UnitType): string {
  const fronts = [type.armour?.hull, type.armour?.turret].flatMap((faces) =>
    faces ? figure(faces.front[0]) : [],
  );
  return [
    `Moves ${figure(mobilityOf(rules, type, 'walk').listed.value)} ${rules.unit}`,
    fronts.length > 0 && `front armour ${fronts.join('/')} mm`,
    type.gun?.name,
    !isVehicle(type) && count(crewOf(type), 'man', 'men'),
    type.carries && `carries ${type.carries}`,
    type.tows && 'tows',
    count(pointsOf(type), 'point'),
  ]
    .filter(Boolean)
    .join(' · ');
}

function normalise(text: string): string {
  return foldCase(text)
    .normalize('NFD')
    .replace(/[^\p{L}\p{N}]/gu, '');
}

interface CatalogueProps {
  readonly title: string;
  /** How many to offer at first. Without it, the number is not asked. */
  readonly number?: number;
  readonly onPick: (type: UnitType, number: number) => void;
  readonly onClose: () => void;
}

export function Catalogue({ title, number: usual, onPick, onClose }: CatalogueProps): ReactNode {
  const { draft, ui } = useEditor();
  const own = Object.keys(recordAt(draft.data, ['types'])).map(foldCase);
  const isOwn = ({ id }: UnitType): boolean => own.includes(id);
  const all = Object.values(draft.types).sort((a, b) => Number(isOwn(b)) - Number(isOwn(a)));
  const nations = distinct(all.flatMap((type) => type.nation ?? []));
  const [nation, setNation] = useState(
    nations.find((each) => each === draft.written.sides?.[ui.side]?.nation) ?? '',
  );
  const [role, setRole] = useState('');
  const [search, setSearch] = useState('');
  const [number, setNumber] = useState(usual ?? 1);
  const words = search.split(/\s+/).map(normalise).filter(Boolean);
  const isOurs = (type: UnitType): boolean => isOwn(type) || [type.nation ?? nation, ''].includes(nation);
  // A search looks through every nation, since armies borrowed and captured.
  const found = all
    .filter((type) => [type.role, ''].includes(role) && (words.length > 0 || isOurs(type)))
    .filter((type) =>
      words.every((word) =>
        [type.id, type.name, type.role, type.nation, type.gun?.name].some((text) =>
          normalise(text ?? '').includes(word),
        ),
      ),
    )
    .sort((a, b) => Number(isOurs(b)) - Number(isOurs(a)));
  const filter = (
    label: string,
    value: string,
    options: readonly string[],
    set: (value: string) => void,
  ): ReactNode => (
    <Field label={label}>
      <select value={value} onChange={({ target }) => set(target.value)}>
        <Options of={['', ...options].map((option) => [option, inWords(option || 'all')])} />
      </select>
    </Field>
  );
  return (
    <Dialog wide title={title} onClose={onClose}>
      <div className="editor-filters">
        <Field label="Search">
          <input type="search" value={search} onChange={({ target }) => setSearch(target.value)} />
        </Field>
        {filter('Nation', nation, nations, setNation)}
        {filter('Role', role, ROLES, setRole)}
      </div>
      {usual !== undefined && (
        <Stepper label="How many" value={number} min={1} max={20} onChange={setNumber} />
      )}
      <div className="editor-list editor-catalogue">
        {found.map((type) => (
          <button
            key={type.id}
            type="button"
            className="editor-row"
            onClick={() => {
              onClose();
              onPick(type, number);
            }}
          >
            <UnitIcon role={type.role} style={styleOfSide(ui.side)} />
            <span className="grow">
              <b>{formatName(type)}</b>{' '}
              <span className="muted small">{summariseType(draft.book.rules, type)}</span>
            </span>
            <span className="caption">{isOwn(type) ? 'Yours' : type.nation !== nation && type.nation}</span>
          </button>
        ))}
        {found.length === 0 && (
          <p className="muted">Nothing matches. You can add a type of your own on the Forces page.</p>
        )}
      </div>
    </Dialog>
  );
}
