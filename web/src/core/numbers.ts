// Whole numbers as people type them.

/** Plain digits, or groups of three. A link means the same in every locale, so any separator will do. */
const DIGITS = /^(\d+|[1-9]\d{0,2}([.,'\s]\d{3})+)$/;

/** Reads `1000`, `1,000` or `1.000`. Anything else is NaN, which `ask` refuses at its field. */
export function count(text: string): number;
export function count(text: string | undefined): number | undefined;
export function count(text: string | undefined): number | undefined {
  const digits = text?.trim().replace(/^\+/, '');
  if (digits === undefined) return undefined;
  return DIGITS.test(digits) ? Number(digits.replace(/\D/g, '')) : NaN;
}

/** As `count`, for a number that may be below zero. */
export function integer(text: string): number {
  const [, minus, rest] = /^\s*([-−]?)(.*)$/s.exec(text) ?? [];
  return minus ? -count(rest) : count(rest);
}
