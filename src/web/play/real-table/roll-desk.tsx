// The turn has paused for real dice. Each is sent as it is entered, and can be changed until the seat is ready.
import { Dices } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { OwnDie } from '../../../model/real-table.js';
import type { SideView } from '../../../model/view.js';
import { dieAbout, dieHint } from '../../../report/table-list.js';
import { Button } from '../../ui/button.js';
import { Problems } from '../../ui/notices.js';
import type { Desk, Session } from '../session.js';
import './real-table.css';

export function rollDesk(session: Session<SideView>): Desk {
  const { view, send, isBusy, refusal } = session;
  const dice = view.dice.filter(({ platoon }) => view.commanded.includes(platoon));
  const left = dice.filter(({ entered }) => entered === null).length;
  const ready = (): void => void send({ kind: 'ready' });
  return {
    label: 'Dice',
    shown: view,
    isTall: dice.length > 0,
    panel: (
      <>
        {dice.length > 0 ? (
          <DiceEntry key={dice.map(({ id }) => id).join()} session={session} dice={dice} />
        ) : (
          <p>The other side has dice to roll, and you have none this time.</p>
        )}
        <p className="muted small">
          Your map shows the start of the turn. The shared screen has the table as it stands.
        </p>
      </>
    ),
    // The next pause may come at once, and a second tap on "Done" must not give its dice away.
    foot: (
      <>
        <Problems problems={refusal} />
        {dice.length > 0 && (
          <Button icon={Dices} disabled={isBusy || left === 0} onClick={ready}>
            {left === dice.length && left > 0 ? 'Let Hulldown roll' : 'Hulldown rolls the rest'}
          </Button>
        )}
        <Button look="primary" className="grow" disabled={isBusy || left > 0} onClick={ready}>
          {dice.length > 0 ? 'Done' : 'Carry on'}
        </Button>
      </>
    ),
  };
}

function DiceEntry({
  session,
  dice,
}: {
  readonly session: Session;
  readonly dice: readonly OwnDie[];
}): ReactNode {
  const [open, setOpen] = useState(dice.find(({ entered }) => entered === null)?.id);
  const enter = (id: number, value: number | null): void => {
    setOpen(dice.find((die) => die.id > id && die.entered === null)?.id);
    void session.send({ kind: 'roll', roll: [{ id, value }] });
  };
  return (
    <ul className="plain-list entries">
      {dice.map((die) => (
        <li key={die.id} className="called-die">
          <button
            type="button"
            className="entry"
            aria-expanded={die.id === open}
            onClick={() => setOpen(die.id === open ? undefined : die.id)}
          >
            <b data-entered={die.entered !== null}>{die.entered ?? `D${die.die}`}</b>{' '}
            <span className="grow">
              {dieAbout(die)} <small className="muted">{dieHint(die)}</small>
            </span>
          </button>
          {die.id === open && <Faces die={die} onEnter={(value) => enter(die.id, value)} />}
        </li>
      ))}
    </ul>
  );
}

/** A D100 is entered as it is rolled: the tens, and then the units. */
function Faces({
  die: { die, entered, text },
  onEnter,
}: {
  readonly die: OwnDie;
  readonly onEnter: (value: number | null) => void;
}): ReactNode {
  const [tens, setTens] = useState<number | null>(null);
  const pad = useRef<HTMLDivElement>(null);
  useEffect(() => {
    pad.current?.parentElement?.scrollIntoView({ block: 'nearest' });
    // The key that was pressed has gone with the last die, and the keyboard's place with it.
    if (document.activeElement === document.body) pad.current?.focus({ preventScroll: true });
  }, []);
  const isPercent = die === 100;
  const keys = Array.from({ length: isPercent ? 10 : die }, (_, index) => {
    if (!isPercent) return { name: String(index + 1), press: () => onEnter(index + 1) };
    if (tens === null) return { name: `${index}0`, press: () => setTens(10 * index) };
    const value = tens + index || 100;
    return { name: String(value), press: () => onEnter(value) };
  });
  return (
    <div ref={pad} className="faces" role="group" aria-label={text} tabIndex={-1} data-die={die}>
      {isPercent && (
        <p className="prompt" aria-live="polite">
          {tens === null ? 'The tens die' : 'Now with the units die'}
        </p>
      )}
      <div>
        {keys.map(({ name, press }, index) => (
          <Button
            key={index}
            pressed={!isPercent && entered === index + 1 ? true : undefined}
            onClick={press}
          >
            {name}
          </Button>
        ))}
      </div>
      <Button look="quiet" onClick={tens === null ? () => onEnter(null) : () => setTens(null)}>
        {tens === null ? 'Leave this one to Hulldown' : 'Back to the tens'}
      </Button>
    </div>
  );
}
