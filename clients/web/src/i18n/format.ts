export type Params = Record<string, unknown>;

const PLACEHOLDER = /\{(\w+)(?:\|([^|}]*)\|([^}]*))?\}/g;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufefc]/;

/** Fills in {name}. {name|one|other} picks a word by whether that number is 1. */
export function format(template: string, params: Params = {}): string {
  return template.replace(PLACEHOLDER, (whole, name: string, one?: string, other?: string) => {
    const value = params[name];
    if (value === undefined) return whole;
    if (one !== undefined && other !== undefined) return value === 1 ? one : other;
    const text = String(value);
    // Isolated, a name in the other direction or a minus sign cannot reorder the sentence.
    return RIGHT_TO_LEFT.test(template + text) ? `\u2068${text}\u2069` : text;
  });
}

export function parameterNames(template: string): string[] {
  return [...new Set([...template.matchAll(PLACEHOLDER)].map((match) => match[1] ?? ""))].sort();
}
