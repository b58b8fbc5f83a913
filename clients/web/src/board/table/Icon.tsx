const PATHS = {
  hint: "M9 18h6m-5 3h4M8.5 14.5a6 6 0 1 1 7 0L15 16H9Z",
  sound: "M3 9v6h4l5 4V5L7 9Zm13 0q2.5 3 0 6m3-9q5 6 0 12",
  muted: "M3 9v6h4l5 4V5L7 9Zm13 0 6 6m0-6-6 6",
  browse: "M2 12q10-13 20 0-10 13-20 0Zm10-2.5a2.5 2.5 0 1 0 .01 0Z",
  sort: "M4 6h16M4 12h11M4 18h6",
  swap: "M4 8h15l-4-4m5 12H5l4 4",
  down: "M5 9l7 7 7-7",
  up: "M5 15l7-7 7 7",
  plus: "M12 5v14M5 12h14",
  lock: "M6 11h12v9H6Zm2.5 0V7.5a3.5 3.5 0 0 1 7 0V11",
  bot: "M5 9h14v10H5Zm7 0V5m-1 0h2M9 13v1.5m6-1.5v1.5M2 13v3m20-3v3",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
