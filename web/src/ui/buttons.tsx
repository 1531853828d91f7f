// Buttons. One that is off keeps its place in the tab order, so the focus is never lost with it.

import clsx from 'clsx';
import type { ComponentChildren, ComponentProps } from 'preact';
import { Icon, type IconName } from './icons';
import { shielded } from './shield';

interface Props extends Omit<ComponentProps<'button'>, 'class' | 'onClick' | 'role'> {
  class?: string;
  onPress?: () => void;
  off?: boolean;
  /** A double tap or a held key presses it only once. */
  once?: boolean;
}

/** A button with no look of its own. */
export function Pressable({ onPress, off, once, ...props }: Props) {
  const press = (event: MouseEvent) => (once ? shielded(event, onPress) : onPress?.());
  return (
    <button
      type="button"
      aria-disabled={off || undefined}
      onClick={off ? undefined : press}
      onKeyDown={(event) => once && event.repeat && event.key === 'Enter' && event.preventDefault()}
      {...props}
    />
  );
}

export function Button({ primary, ...props }: Props & { primary?: boolean }) {
  return <Pressable once {...props} class={clsx('button', primary && 'primary', props.class)} />;
}

export function IconButton({ icon, label, ...props }: Props & { icon: IconName; label: string }) {
  return (
    <Pressable class="icon-button" aria-label={label} title={label} {...props}>
      <Icon name={icon} />
    </Pressable>
  );
}

interface FormProps {
  action: string;
  off?: boolean;
  onSubmit: () => void;
  children: ComponentChildren;
}

/** A field with a button beside it, which the Enter key presses too. */
export function InlineForm({ action, off, onSubmit, children }: FormProps) {
  const submit = (event: Event) => {
    event.preventDefault();
    if (!off) onSubmit();
  };
  return (
    <form class="inline-form" onSubmit={submit}>
      {children}
      <div>
        <Button type="submit" off={off}>
          {action}
        </Button>
      </div>
    </form>
  );
}

interface ChooserProps {
  id: string;
  label: string;
  multiple?: boolean;
  onChoose: (files: File[]) => void;
}

export function FileChooser({ id, label, multiple, onChoose }: ChooserProps) {
  const choose = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    const files = [...(input.files ?? [])];
    // The same file may be chosen again, once it has been mended.
    input.value = '';
    if (files.length) onChoose(files);
  };
  return (
    <label class="button">
      {label}
      <input id={id} class="unseen-input" type="file" multiple={multiple} onChange={choose} />
    </label>
  );
}

/** Lets the user keep a text or bytes as a file. */
export function download(name: string, contents: BlobPart): void {
  const href = URL.createObjectURL(new Blob([contents], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href));
}
