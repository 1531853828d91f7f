// A field for a whole answer in a game. What is typed there is no part of the URL.

import type { Signal } from '@preact/signals';
import type { Message } from '../engine/engine';
import { InlineForm } from './buttons';
import { LettersField } from './fields';

interface Props {
  draft: Signal<string>;
  label: string;
  placeholder?: string;
  action: string;
  error?: Message;
  off?: boolean;
  onSubmit: (text: string) => void;
}

export function AnswerForm({ draft, label, placeholder, action, error, off, onSubmit }: Props) {
  const text = draft.value.trim();
  return (
    <InlineForm action={action} off={off || !text} onSubmit={() => onSubmit(text)}>
      <LettersField
        name="answer"
        label={label}
        placeholder={placeholder}
        value={draft.value}
        set={(typed) => (draft.value = typed)}
        error={error}
      />
    </InlineForm>
  );
}
