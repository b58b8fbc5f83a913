/** Reads a table's code as people type or paste it: in either case, spaced, in any digits, or as its link. */
export function readCode(typed: string): string {
  const text = typed.normalize("NFKC");
  return (/\/t\/([^/?#\s]+)/i.exec(text)?.[1] ?? text)
    .replace(/[٠-٩۰-۹]/g, (digit) => `${digit.charCodeAt(0) % 16}`)
    .replace(/[^\p{L}\p{N}]/gu, "")
    .toUpperCase();
}
