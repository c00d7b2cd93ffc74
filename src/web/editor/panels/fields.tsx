// Inputs that are each tied to one value of the scenario, and show what is wrong with it.
import { debounce } from 'es-toolkit';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { distinct, valueAt } from '../../../base/collections.js';
import { foldCase } from '../../../model/fields.js';
import { LIMITS } from '../../../model/limits.js';
import type { FieldPath, Problem } from '../../../base/result.js';
import { inWords } from '../../../base/words.js';
import { Field, Toggle } from '../../ui/controls.js';
import { useEditor } from '../context.js';
import { type Data, parseFigure, listAt, put, isSamePath, startsWith, textAt } from '../draft/data.js';
import { reword, findOwner } from '../draft/faults.js';
import type { Draft } from '../draft/draft.js';

const PAUSE_MS = 900;

interface BoundProps {
  readonly label: string;
  readonly path: FieldPath;
}

export function Complaints({ problems }: { readonly problems: readonly Problem[] }): ReactNode {
  return problems.map((problem, index) => (
    <span key={index} className="editor-complaint small" role="alert">
      {reword(problem)}
    </span>
  ));
}

function useFaults(path: FieldPath): ReactNode {
  const problems = useEditor().draft.problems.filter((problem) => startsWith(problem.path, path));
  return problems.length > 0 && <Complaints problems={problems} />;
}

/** What is wrong with a thing, apart from the keys whose own inputs say so. */
export function Faults({
  of,
  shown = [],
}: {
  readonly of: FieldPath;
  readonly shown?: readonly string[];
}): ReactNode {
  const problems = useEditor().draft.problems.filter(
    ({ path }) => isSamePath(findOwner(path), of) && !shown.includes(String(path[of.length])),
  );
  return <Complaints problems={problems} />;
}

/** Holds what is typed until the typist moves on or, if `pauses`, stops for a moment. */
export function useTyping(
  value: string,
  enter: (typed: string) => void,
  pauses: boolean,
): { value: string; onChange: (event: { target: { value: string } }) => void; onBlur: () => void } {
  const { session } = useEditor();
  const [typed, setTyped] = useState<string>();
  const commitSoon = useMemo(() => debounce(() => session.commitTyping(), PAUSE_MS), [session]);
  useEffect(() => commitSoon.cancel, [commitSoon]);
  return {
    value: typed ?? value,
    onChange({ target: { value: text } }) {
      setTyped(text);
      session.deferTyping(() => enter(text));
      if (pauses) commitSoon();
    },
    onBlur() {
      session.commitTyping();
      setTyped(undefined);
    },
  };
}

interface TextFieldProps extends BoundProps {
  /** A figure may be typed with its unit. */
  readonly holds?: 'name' | 'figure' | 'prose';
  /** What it is if left blank. */
  readonly usual?: string | number | undefined;
  readonly list?: string;
  /** For a value that others follow. */
  readonly change?: (draft: Draft, value: unknown) => Data;
  /** Changes to any of the boxes that share this are undone together. */
  readonly run?: string;
  /** A value that it objects to is not entered. */
  readonly whyNot?: (value: unknown) => string | undefined;
}

export function TextField(props: TextFieldProps): ReactNode {
  // What was typed for one thing must never show in another's box.
  return <TextBox key={props.path.join()} {...props} />;
}

function TextBox({
  label,
  path,
  holds = 'name',
  usual,
  list,
  change,
  run,
  whyNot,
}: TextFieldProps): ReactNode {
  const { draft, edit } = useEditor();
  const [doubt, setDoubt] = useState<string>();
  const found = useFaults(path);
  const faults = doubt ? <Complaints problems={[{ path, message: doubt }]} /> : found;
  const enter = (typed: string): void => {
    const value = holds === 'figure' ? parseFigure(typed) : typed.trim() || undefined;
    const objection = whyNot?.(value);
    setDoubt(objection);
    if (objection) return;
    edit(
      (data, latest) => (change ? change(latest, value) : put(data, path, value)),
      holds === 'figure' ? run : path.join(),
    );
  };
  const typing = useTyping(textAt(draft.data, path), enter, holds !== 'figure');
  const shared = { ...typing, 'aria-invalid': faults !== false, placeholder: usual?.toString() };
  return (
    <Field label={label} hint={faults}>
      {holds === 'prose' ? (
        <textarea {...shared} rows={5} maxLength={LIMITS.textLength} />
      ) : (
        <input
          {...shared}
          list={list}
          autoComplete="off"
          maxLength={LIMITS.nameLength}
          onKeyDown={({ key }) => key === 'Enter' && typing.onBlur()}
        />
      )}
    </Field>
  );
}

interface SelectProps extends BoundProps {
  /** Keywords, or values with their labels. */
  readonly options: readonly (string | readonly [string, string])[];
  /** What leaving it out is called, if it may be. */
  readonly blank?: string;
  readonly change?: (data: Data, value: string | undefined) => Data;
}

export function Select({ label, path, options, blank, change }: SelectProps): ReactNode {
  const { draft, edit } = useEditor();
  const faults = useFaults(path);
  const given = textAt(draft.data, path);
  const pairs = options.map((option) => (typeof option === 'string' ? [option, inWords(option)] : option));
  const known =
    pairs.find(([value]) => value === given) ?? pairs.find(([value]) => value === foldCase(given));
  return (
    <Field label={label} hint={faults}>
      <select
        value={known?.[0] ?? given}
        aria-invalid={faults !== false}
        onChange={({ target }) => {
          const value = target.value || undefined;
          edit((data) => (change ? change(data, value) : put(data, path, value)));
        }}
      >
        {blank !== undefined && <option value="">{blank}</option>}
        {!known && (given !== '' || blank === undefined) && <option value={given}>{given}</option>}
        {pairs.map(([value, words], index) => (
          <option key={index} value={value}>
            {words}
          </option>
        ))}
      </select>
    </Field>
  );
}

/** Off unless given. */
export function Checkbox({ label, path }: BoundProps): ReactNode {
  const { draft, edit } = useEditor();
  return (
    <Toggle
      checked={valueAt(draft.written, path) === true}
      onChange={(isOn) => edit((data) => put(data, path, isOn || undefined))}
    >
      {label}
    </Toggle>
  );
}

/** The rule set's named sighting modifiers. The presets have none. */
export function Modifiers({ label, path }: BoundProps): ReactNode {
  const { draft, edit } = useEditor();
  const given = listAt(draft.data, path);
  const chosen = given.map((name) => foldCase(String(name)));
  const names = distinct([...Object.keys(draft.book.rules.sighting.named), ...chosen]);
  const toggle = (name: string, isOn: boolean): void => {
    const next = isOn ? [...given, name] : given.filter((_, index) => chosen[index] !== name);
    edit((data) => put(data, path, next.length > 0 ? next : undefined));
  };
  return (
    names.length > 0 && (
      <fieldset className="choice">
        <legend className="caption">{label}</legend>
        <div className="row">
          {names.map((name) => (
            <Toggle key={name} checked={chosen.includes(name)} onChange={(isOn) => toggle(name, isOn)}>
              {inWords(name)}
            </Toggle>
          ))}
        </div>
      </fieldset>
    )
  );
}
