import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { wakeSound } from "./sound";

const TAKES_LETTERS = "input, select, textarea";

/**
 * Presses the button whose aria-keyshortcuts names a key, and keeps the focus on the rack when the
 * control that had it goes away. Keys are read by position, so they work in any layout.
 */
export function useKeys(board: RefObject<HTMLElement>): void {
  const typing = useRef(false);
  const rescue = () => {
    const focused = document.activeElement;
    if (!typing.current || (focused !== document.body && !focused?.matches(".board :disabled"))) return;
    board.current?.querySelector<HTMLElement>('.rack [tabindex="0"]')?.focus();
  };
  useLayoutEffect(rescue);
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const inside = !(event.target instanceof Element && event.target.matches(TAKES_LETTERS));
      typing.current = inside;
      wakeSound();
      const letter = /^(?:Key|Digit|Numpad)(.)$/.exec(event.code)?.[1];
      if (!inside || !letter || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
      board.current?.querySelector<HTMLElement>(`[aria-keyshortcuts="${letter}"]`)?.click();
    };
    // A screen reader's activation comes as a click that no pointer made.
    const onClick = (event: MouseEvent) => {
      if (event.isTrusted) typing.current = event.detail === 0;
      wakeSound();
    };
    const changes = new MutationObserver(rescue);
    if (board.current)
      changes.observe(board.current, { childList: true, subtree: true, attributeFilter: ["disabled"] });
    if (navigator.userActivation?.hasBeenActive) wakeSound();
    addEventListener("keydown", onKey);
    addEventListener("click", onClick, true);
    return () => {
      changes.disconnect();
      removeEventListener("keydown", onKey);
      removeEventListener("click", onClick, true);
    };
  }, []);
}
