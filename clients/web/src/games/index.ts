// The one table of games. Nothing else in the client tests a game's name.
import type { BoardProps } from "../board/scene";
import type { State } from "../protocol/types.gen";
import { type Lazy, lazy } from "../ui/lazy";
import type { Kind } from "./kind";
import { line } from "./line";
import { rummy } from "./rummy";

interface KnownGame extends Kind {
  name: State["game"];
  /** The game screen, for a table or a replay. */
  Board: Lazy<BoardProps>;
  /** The pieces on its card on the first page. */
  emblem: string[];
  /** What a rule set makes its sets and runs of, if it has any. */
  meldsOf(rules: string): "tiles" | "cards" | undefined;
}

const LineBoard = lazy(() => import("../board/line/LineBoard"));
const RummyBoard = lazy(() => import("../board/rummy/RummyBoard"));

const GAMES: Record<State["game"], Omit<KnownGame, "name">> = {
  dominoes: { ...line, Board: LineBoard, emblem: ["5-3", "6-6", "4-1"], meldsOf: () => undefined },
  okey: { ...rummy, Board: RummyBoard, emblem: ["r7", "b7", "k7", "g7"], meldsOf: () => "tiles" },
  konkan: {
    ...rummy,
    Board: RummyBoard,
    emblem: ["QH", "KH", "JK"],
    meldsOf: (rules) => (rules === "tiles" || rules === "kurdish" ? "tiles" : "cards"),
  },
};

export const gameAt = ({ game }: Pick<State, "game">): KnownGame => ({ ...GAMES[game], name: game });

/** A house may offer a game that this client has never heard of. */
export const knownGame = (name: string): KnownGame | undefined =>
  name in GAMES ? gameAt({ game: name as State["game"] }) : undefined;
