// The forms that script a battle: a platoon's arrival, an objective's worth, lines to cross, and the end.
import { Spline } from 'lucide-react';
import type { ReactNode } from 'react';
import { distinct, isRecord, valueAt } from '../../../base/collections.js';
import type { FieldPath } from '../../../base/result.js';
import { capitalise } from '../../../base/words.js';
import { listTriggers, triggerFrom } from '../../../formats/scenario/scripting.js';
import { FIRST_UNCERTAIN_TURN } from '../../../model/arrival.js';
import { describeTrigger } from '../../../report/scripting.js';
import { formatName } from '../../rule-sets/wording.js';
import { Button } from '../../ui/button.js';
import { Field, Options, Toggle } from '../../ui/controls.js';
import { useEditor } from '../context.js';
import { type Data, isSamePath, put, recordAt, textAt } from '../draft/data.js';
import { setArrival, setKnower, splitPoints } from '../draft/scripting.js';
import { Complaints, Faults, Select, TextField } from './fields.js';
import { Head, Pair, Row } from './parts.js';

const ROLLS = [2, 3, 4, 5, 6].map((face) => [String(face), face < 6 ? `${face} or more` : '6'] as const);

/** No trigger is a single word. */
const DIE = 'die';

const putRoll = (path: FieldPath) => (data: Data, roll: string | undefined) =>
  put(data, path, roll && Number(roll));

/** `platoon` is its path. */
export function ArrivalForm({ platoon }: { readonly platoon: FieldPath }): ReactNode {
  const { draft, ui, edit } = useEditor();
  const { written, data, problems } = draft;
  const at = (...keys: string[]): FieldPath => [...platoon, 'arrives', ...keys];
  const hasTerms = isRecord(valueAt(data, at()));
  const when = textAt(data, at('when'));
  const triggers = listTriggers(written, written.sides?.[ui.side]?.id);
  const faults = problems.filter(
    ({ path }) => hasTerms && [at(), at('when')].some((each) => isSamePath(path, each)),
  );
  const label = (phrase: string): string => {
    const trigger = triggerFrom(phrase, written);
    return trigger ? `When ${describeTrigger(trigger)}` : capitalise(phrase);
  };
  return (
    <>
      <Field label="Arrives" hint={faults.length > 0 && <Complaints problems={faults} />}>
        <select
          value={hasTerms ? when || DIE : ''}
          onChange={({ target: { value } }) =>
            edit((now) =>
              setArrival(now, at(), value === '' ? 'turn' : value === DIE ? 'die' : { when: value }),
            )
          }
        >
          <option value="">In a set turn</option>
          <option value={DIE}>On a die</option>
          <Options
            of={distinct([...triggers, ...(when ? [when] : [])]).map((phrase) => [phrase, label(phrase)])}
          />
        </select>
      </Field>
      {hasTerms ? (
        <Pair>
          {(when !== '' || 'delay' in recordAt(data, at())) && (
            <TextField holds="figure" label="Turns of delay" path={at('delay')} usual={0} />
          )}
          <Select
            label="D6 each turn"
            path={at('roll')}
            options={ROLLS}
            blank={when ? 'No roll' : undefined}
            change={putRoll(at('roll'))}
          />
          <TextField holds="figure" label="Earliest turn" path={at('from')} usual={FIRST_UNCERTAIN_TURN} />
          <TextField holds="figure" label="Latest turn" path={at('by')} usual="May never come" />
        </Pair>
      ) : (
        <TextField holds="figure" label="Arrives in turn" path={at()} usual={1} />
      )}
    </>
  );
}

/** `objective` is its path. */
export function WorthForm({ objective }: { readonly objective: FieldPath }): ReactNode {
  const { draft, edit } = useEditor();
  const sides = (draft.written.sides ?? []).map((side): [string, string] => [
    side?.id ?? '',
    formatName(side),
  ]);
  const points = [...objective, 'points'];
  const isSplit = isRecord(valueAt(draft.data, points));
  const ids = sides.map(([id]) => id);
  return (
    <>
      <Pair>
        <Select
          label="Known to"
          path={[...objective, 'knownTo']}
          options={sides.map(([id, name]) => [id, `${name} alone`] as const)}
          blank="Both sides"
          change={(data, side) => setKnower(data, objective, side)}
        />
        {!isSplit && <TextField holds="figure" label="Points" path={points} />}
      </Pair>
      {textAt(draft.data, [...objective, 'knownTo']) === '' && (
        <Toggle
          checked={isSplit}
          onChange={(isOn) => edit((data) => splitPoints(data, points, isOn ? ids : []))}
        >
          Each side has its own value
        </Toggle>
      )}
      {isSplit && (
        <Pair>
          {sides.map(([id, name]) => (
            <TextField key={id} holds="figure" label={`Points to ${name}`} path={[...points, id]} usual={0} />
          ))}
        </Pair>
      )}
    </>
  );
}

export function EndForm(): ReactNode {
  const { draft } = useEditor();
  return (
    <Pair>
      <TextField
        holds="figure"
        label="May end after turn"
        path={['endsEarly', 'from']}
        usual="Never early"
        change={({ data }, from) =>
          put(
            data,
            ['endsEarly'],
            from === undefined ? from : { from, roll: recordAt(data, ['endsEarly']).roll ?? 5 },
          )
        }
      />
      {'endsEarly' in draft.data && (
        <Select
          label="On a D6 of"
          path={['endsEarly', 'roll']}
          options={ROLLS}
          change={putRoll(['endsEarly', 'roll'])}
        />
      )}
    </Pair>
  );
}

export function LineList(): ReactNode {
  const { draft, ui, takeTool } = useEditor();
  return (
    <>
      {draft.written.lines && (
        <div className="editor-list">
          {draft.written.lines.map((line, index) => (
            <Row key={index} path={['lines', index]} name={formatName(line)} note="line" />
          ))}
        </div>
      )}
      <Button icon={Spline} pressed={ui.tool.name === 'line'} onClick={() => takeTool({ name: 'line' })}>
        Draw a line for reinforcements
      </Button>
    </>
  );
}

export function LineForm({ path }: { readonly path: FieldPath }): ReactNode {
  const line = useEditor().draft.written.lines?.[Number(path[1])];
  return (
    <>
      <Head title={formatName(line)} noun="line" />
      <Faults of={path} shown={['name']} />
      <TextField label="Name" path={[...path, 'name']} usual={formatName({ id: line?.id })} />
      <p className="muted small">
        A platoon can arrive when this is crossed: choose that under Arrives, on the Forces page. Only its own
        side is shown the line.
      </p>
    </>
  );
}
