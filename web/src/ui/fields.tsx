// Labelled fields. Unless it is given a value, each shows and changes the field of the page's state
// that has its name.

import clsx from 'clsx';
import type { ComponentChildren } from 'preact';
import { language } from '../core/catalog';
import { state, update } from '../core/route';
import type { Message } from '../engine/engine';
import type { Parent } from './cards';
import { dialogsClosed } from './dialog';
import { Problem } from './notes';
import { LanguageOffer } from './offer';

export type Choices = [value: string, label: string][];
export type Errors = Record<string, Message | undefined>;

interface Props {
  name: string;
  label: string;
  value?: string;
  set?: (value: string) => void;
  hint?: ComponentChildren;
  error?: Message | string;
  /** Stands below the error. */
  remedy?: ComponentChildren;
}

interface TextProps extends Props {
  class?: string;
  lang?: string;
  list?: string;
  placeholder?: string;
  inputMode?: 'numeric';
  readOnly?: boolean;
  onFocus?: (event: { currentTarget: HTMLInputElement }) => void;
}

/** Gives an error to the field that it names, or else to the first of `names`. */
export function blame(error: Message | undefined, names: string[]): Errors {
  return { [names.find((name) => name === error?.field) ?? names[0]]: error };
}

/** A choice for each value, which is its own label. */
export function choicesOf(values: (string | number)[]): Choices {
  return values.map((value) => [String(value), String(value)]);
}

function Field({ name, label, hint, error, remedy, children }: Props & Parent) {
  return (
    <div class="field">
      <label for={name}>{label}</label>
      {children}
      <Problem id={`${name}-error`} error={error} />
      {remedy}
      {hint && (
        <p class="hint" id={`${name}-hint`}>
          {hint}
        </p>
      )}
    </div>
  );
}

function controlProps({ name, hint, error }: Props) {
  const described = clsx(!!hint && `${name}-hint`, error && `${name}-error`);
  return { id: name, 'aria-describedby': described || undefined, 'aria-invalid': !!error };
}

export function TextField({ name, label, value, set, hint, error, remedy, ...input }: TextProps) {
  const field = { name, label, hint, error, remedy };
  const change = set ?? ((text: string) => update({ [name]: text }, name));
  return (
    <Field {...field}>
      <input
        {...controlProps(field)}
        type="text"
        autocomplete="off"
        autocapitalize="none"
        spellcheck={false}
        value={value ?? state()[name] ?? ''}
        onInput={(event) => change(event.currentTarget.value)}
        {...input}
      />
    </Field>
  );
}

/** A field for a game's letters, into which the on-screen keys type. */
export function LettersField(props: TextProps) {
  const offer = <LanguageOffer text={props.value ?? state()[props.name] ?? ''} />;
  return (
    <TextField
      remedy={offer}
      {...props}
      class={clsx('letters', props.class)}
      lang={language().language}
    />
  );
}

export function NumberField(props: TextProps) {
  return <TextField inputMode="numeric" {...props} />;
}

type ChoiceProps = Props & { choices: Choices };

function chooser({ name, value, set, choices }: ChoiceProps) {
  void dialogsClosed.value;
  return {
    chosen: value ?? state()[name] ?? choices[0][0],
    choose: set ?? ((chosen: string) => update({ [name]: chosen })),
  };
}

export function SelectField(props: ChoiceProps) {
  const { chosen, choose } = chooser(props);
  const { choices } = props;
  // A link may hold a value that this engine lacks, and its error should not be a riddle.
  const listed = choices.some(([own]) => own === chosen) ? choices : [...choices, [chosen, chosen]];
  return (
    <Field {...props}>
      <select
        {...controlProps(props)}
        value={chosen}
        onChange={(event) => choose(event.currentTarget.value)}
      >
        {listed.map(([own, text]) => (
          <option value={own}>{text}</option>
        ))}
      </select>
    </Field>
  );
}

/** A choice among things that the user has stored, if there are any. `none` names the default. */
export function StoredField({
  stored,
  none,
  ...props
}: Props & { stored: string[]; none: string }) {
  // A link may name what this engine lacks, and there must be a way back from that.
  if (!stored.length && !state()[props.name]) return null;
  return <SelectField {...props} choices={[['', none], ...choicesOf(stored)]} />;
}

/** A few choices side by side, as radio buttons. */
export function SegmentedField(props: ChoiceProps & { isLabelHidden?: boolean }) {
  const { chosen, choose } = chooser(props);
  return (
    <fieldset class="field">
      <legend class={props.isLabelHidden ? 'spoken-only' : undefined}>{props.label}</legend>
      <div class="segmented">
        {props.choices.map(([value, text]) => (
          <label>
            <input
              type="radio"
              name={props.name}
              checked={value === chosen}
              onChange={() => choose(value)}
            />
            <span>{text}</span>
          </label>
        ))}
      </div>
      {props.hint && <p class="hint">{props.hint}</p>}
    </fieldset>
  );
}

interface SwitchProps {
  name: string;
  label: string;
  value?: boolean;
  set?: (isOn: boolean) => void;
}

export function SwitchField({ name, label, value = !!state()[name], set }: SwitchProps) {
  void dialogsClosed.value;
  const change = set ?? ((isOn: boolean) => update({ [name]: isOn || undefined }));
  return (
    <label class="switch">
      <input
        id={name}
        type="checkbox"
        role="switch"
        checked={value}
        onChange={() => change(!value)}
      />
      {label}
    </label>
  );
}
