import { createStore } from "../lib/store";

export const toastText = createStore("");
let timer: ReturnType<typeof setTimeout> | undefined;

/** Shows a short message for long enough to read it. */
export function toast(text: string): void {
  toastText.set(text);
  clearTimeout(timer);
  timer = setTimeout(() => toastText.set(""), 2500 + 50 * text.length);
}
