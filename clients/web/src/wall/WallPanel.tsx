import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";

const TURN_MS = 12_000;

/** Nobody scrolls a television, so a long list shows one page after another. */
export function usePages<T>(items: T[], perPage: number): T[] {
  const [turn, setTurn] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurn((before) => before + 1), TURN_MS);
    return () => clearInterval(timer);
  }, []);
  const first = (turn % Math.max(1, Math.ceil(items.length / perPage))) * perPage;
  return items.slice(first, first + perPage);
}

/** One column of the wall. */
export function WallPanel({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="wall-panel">
      <h2 class="clip">{title}</h2>
      {children}
    </section>
  );
}
