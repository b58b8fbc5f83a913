const TERM = /[+-]?\d+/g;

/** Reads a whole number in any digits, or a sum such as 12+7. Anything else is null. */
export function readNumber(typed: string): number | null {
  const text = typed
    .normalize("NFKC")
    .replace(/[٠-٩۰-۹]/g, (digit) => `${digit.charCodeAt(0) % 16}`)
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/\p{Cf}/gu, "")
    .replace(/\s*([+-])\s*/g, "$1")
    .trim()
    // Written from the right, a minus sign is typed after its number.
    .replace(/^(\d+)-$/, "-$1");
  if (!/^[+-]?\d{1,6}(\+\d{1,6})*$/.test(text)) return null;
  return (text.match(TERM) ?? []).reduce((sum, term) => sum + Number(term), 0);
}
