// Fire that the players resolve from their own rule book: who fired, and what came of it.
import { Cloud, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { squareAt } from '../../../model/grid-squares.js';
import { type Command, type Effect, EFFECTS, type Outcome } from '../../../model/command.js';
import { isStanding } from '../../../model/force.js';
import { isVehicle, typeOf } from '../../../model/unit-type.js';
import type { SideView, View } from '../../../model/view.js';
import { capitalised } from '../../../model/words.js';
import { Button, IconButton } from '../../ui/button.js';
import { Field, Toggle } from '../../ui/controls.js';
import { Unfold } from '../../ui/sum.js';
import type { Draft } from '../draft.js';
import { snapped } from '../orders/destination.js';
import { unitsIn } from '../picking.js';
import type { Desk, Session } from '../session.js';
import { Foot } from './foot.js';
import { News } from './news.js';

export function outcomeCommands({ outcomes }: Draft): Command[] {
  return outcomes.length > 0 ? [{ kind: 'outcome', outcomes }] : [];
}

export function outcomesDesk(session: Session<SideView>): Desk {
  const { view, draft, hand } = session;
  return {
    label: 'Fire',
    shown: withSmoke(view, draft.outcomes),
    panel: (
      <>
        <p className="muted small">
          Resolve this turn's fire from your rule book, then pick each unit that fired or was hit.
        </p>
        <OutcomeEntry session={session} />
        <News session={session} />
      </>
    ),
    foot: (
      <Foot
        session={session}
        onSend={() => void session.send(...outcomeCommands(draft), { kind: 'ready' })}
      />
    ),
    contactActions: hand.tab !== 'desk' && (
      <Button onClick={() => session.hold({ tab: 'desk' })}>Report fire</Button>
    ),
  };
}

function withSmoke<V extends View>(view: V, outcomes: readonly Outcome[]): V {
  const { radius, turns } = view.battlefield.rules.smoke;
  const laid = outcomes.flatMap((each) =>
    'smoke' in each ? { at: each.smoke, radius: radius.value, until: view.turn + turns.value } : [],
  );
  return laid.length > 0 ? { ...view, smoke: [...view.smoke, ...laid] } : view;
}

interface Subject {
  readonly id: string;
  readonly name: string;
  readonly type: string;
  readonly isContact: boolean;
}

function subjectsIn(view: View): Subject[] {
  const links = view.role === 'side' ? view.models : [];
  const subject = (id: string, name: string, type: string, isContact: boolean): Subject => {
    const model = links.find((link) => link.id === id && link.isContact === isContact)?.label;
    return {
      id,
      type,
      isContact,
      name: model ? `${model} (${name})` : `${name} (${typeOf(view.types, { type }).name})`,
    };
  };
  return [
    ...unitsIn(view)
      .filter((unit) => isStanding(unit) && !unit.knockedOut)
      .map(({ id, name, type }) => subject(id, name, type, false)),
    ...(view.role === 'side' ? view.contacts : [])
      .filter(({ knockedOut }) => !knockedOut)
      .map(({ id, type }) => subject(id, id, type, true)),
  ];
}

const effectText = (effect: Effect): string => capitalised(effect.replace('-', ' '));

interface OutcomeEntryProps {
  readonly session: Session;
  /** Where the game does not stop for outcomes, they are folded away, and sent by a button of their own. */
  readonly isAside?: boolean;
}

export function OutcomeEntry({ session, isAside }: OutcomeEntryProps): ReactNode {
  const { view, draft, hand, hold, edit } = session;
  const subjects = subjectsIn(view);
  const subject = subjects.find(({ id }) => id === (hand.contact ?? hand.unit));
  const add = (outcome: Outcome): void => edit(({ outcomes }) => ({ outcomes: [...outcomes, outcome] }));
  const remove = (index: number): void =>
    edit(({ outcomes }) => ({ outcomes: outcomes.toSpliced(index, 1) }));
  const report = async (): Promise<void> => {
    if (await session.send(...outcomeCommands(draft))) session.settle(() => ({ outcomes: [] }));
  };
  const pick = (id: string): void => {
    const isContact = subjects.find((each) => each.id === id)?.isContact;
    hold({ contact: isContact ? id : null, unit: isContact === false ? id : null });
  };
  const entry = (
    <>
      <Field label="Unit or contact">
        <select value={subject?.id ?? ''} onChange={({ target }) => pick(target.value)}>
          <option value="">Pick one here or on the map</option>
          {subjects.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </Field>
      <div className="row">
        {subject &&
          EFFECTS.filter((result) => result !== 'immobilised' || isVehicle(typeOf(view.types, subject))).map(
            (result) => {
              const index = draft.outcomes.findIndex(
                (each) => 'unit' in each && each.unit === subject.id && each.result === result,
              );
              return (
                <Toggle
                  key={result}
                  checked={index >= 0}
                  onChange={(on) => (on ? add({ unit: subject.id, result }) : remove(index))}
                >
                  {effectText(result)}
                </Toggle>
              );
            },
          )}
        <Button
          icon={Cloud}
          onClick={() =>
            hold({
              aim: {
                prompt: 'Pick where the smoke lies',
                pick: ({ at }) => add({ smoke: snapped(view.battlefield, at) }),
              },
            })
          }
        >
          Lay smoke
        </Button>
      </div>
      <ul className="plain-list">
        {draft.outcomes.map((outcome, index) => {
          const text =
            'smoke' in outcome
              ? `Smoke in ${squareAt(view.battlefield, outcome.smoke).name}`
              : `${subjects.find(({ id }) => id === outcome.unit)?.name ?? outcome.unit}: ${effectText(outcome.result).toLowerCase()}`;
          return (
            <li key={index} className="row">
              <span className="grow">{text}</span>
              <IconButton icon={X} label={`Take back: ${text}`} onClick={() => remove(index)} />
            </li>
          );
        })}
      </ul>
    </>
  );
  if (!isAside) return entry;
  return (
    <Unfold summary={<span className="caption">Report turn {view.turn}'s fire</span>}>
      {entry}
      <Button disabled={draft.outcomes.length === 0 || session.isBusy} onClick={() => void report()}>
        Report it
      </Button>
    </Unfold>
  );
}
