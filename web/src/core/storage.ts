// Values that outlast a reload and a closed tab. Each is stored with the version of its format.

type Area = 'localStorage' | 'sessionStorage';

/** What was kept under `name` in this `version`, if anything. `sessionStorage` is this tab's own. */
export function kept<T>(name: string, version: number, area: Area = 'localStorage'): T | undefined {
  try {
    const stored = JSON.parse(window[area].getItem(`wordwright.${name}`) ?? '{}');
    return stored.version === version ? stored.value : undefined;
  } catch {
    return undefined;
  }
}

/** Tells whether it was kept. Storage may be forbidden or full. */
export function keep(name: string, version: number, value: unknown, area: Area = 'localStorage') {
  try {
    window[area].setItem(`wordwright.${name}`, JSON.stringify({ version, value }));
    return true;
  } catch {
    return false;
  }
}
