import { useLayoutEffect } from "preact/hooks";

/** The pieces of a name that stand on the rack. */
export const racked = (piece: string) => `.racked[data-id^="${piece}/"]`;

/** Rings whatever the selectors find, now or later, so that the board need not know who is pointing at it. */
export function usePointing(within: () => Element | null | undefined, selectors: string[]): void {
  const selector = selectors.join();
  useLayoutEffect(() => {
    const root = within();
    if (!root || !selector) return;
    let pointed: Element[] = [];
    const point = (at: Element[]) => {
      for (const element of pointed) element.removeAttribute("data-pointed");
      pointed = at;
      for (const element of pointed) element.setAttribute("data-pointed", "");
    };
    const find = () => point([...root.querySelectorAll(selector)]);
    const changes = new MutationObserver(find);
    changes.observe(root, { childList: true, subtree: true, attributeFilter: ["class", "disabled", "aria-pressed"] });
    find();
    return () => {
      changes.disconnect();
      point([]);
    };
  }, [selector]);
}
