// What this browser remembers, apart from any link.

import { signal } from '@preact/signals';

type Name = 'theme' | 'locale' | 'language' | 'lexicon' | 'family';

const chosen = signal<Partial<Record<Name, string>>>({});

export function preference(name: Name): string | undefined {
  try {
    return (chosen.value[name] ?? localStorage.getItem(`wordwright.${name}`)) || undefined;
  } catch {
    return undefined;
  }
}

export function prefer(name: Name, value = ''): void {
  chosen.value = { ...chosen.value, [name]: value };
  try {
    localStorage.setItem(`wordwright.${name}`, value);
  } catch {
    // Where storage is forbidden, the choice lasts until the page is closed.
  }
}
