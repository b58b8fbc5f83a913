import "./study.css";
import { useRef, useState } from "preact/hooks";
import { Page } from "../app/Page";
import { PieceView, pieceName } from "../board";
import { without } from "../board/pieces/face";
import { t as boardText } from "../board/strings";
import { CARDS, TILES } from "../fair/deal";
import { sentence } from "../i18n/phrase";
import { titleOf } from "../net/house";
import { explain, link, useOnline } from "../net/session";
import type { Solution } from "../protocol/types.gen";
import { t as common } from "../strings";
import { Button } from "../ui/Button";
import { Segments } from "../ui/fields";
import { Groups, inOrder } from "../ui/Pieces";
import { greedyGroups } from "./greedy";
import { t } from "./strings";

const WILD = "*";
const MOST_PIECES = 22;
const MOST_WILDCARDS = 4;
const DEFEATS_GREEDY = "g1 g2 g3 g4 g5 g6 g7 r4 b4 k1 k2 k3 k4 k5".split(" ");
const VARIANTS = [
  { game: "okey", rules: "erbil", faces: TILES, highOne: false },
  { game: "okey", rules: "turkish", faces: TILES, highOne: true },
  { game: "konkan", rules: "erbil", faces: CARDS, highOne: false },
] as const;
type Variant = (typeof VARIANTS)[number];

/** The same hand in another variant's tiles or cards. */
const recast = (hand: string[], from: readonly string[], { faces }: Variant) =>
  hand.map((piece) => faces[from.indexOf(piece)] ?? WILD);

function randomHand({ faces }: Variant): string[] {
  const pack = [...faces, ...faces, WILD, WILD];
  return Array.from({ length: 14 }).flatMap(() => pack.splice(Math.floor(Math.random() * pack.length), 1));
}

function useSolution({ game, rules }: Variant, hand: string[]) {
  const [answer, setAnswer] = useState<{ hand: string[]; solution?: Solution; refusal?: unknown }>();
  const latest = useRef(hand);
  latest.current = hand;
  useOnline(() => {
    if (hand.length === 0) return;
    link.ask({ type: "solve", game, rules, pieces: hand }).then(
      (solution) => latest.current === hand && setAnswer({ hand, solution }),
      (refusal) => latest.current === hand && setAnswer({ hand, refusal }),
    );
  }, [game, rules, hand]);
  return hand.length > 0 ? answer : undefined;
}

interface KeysProps {
  pieces: readonly string[];
  verb: "add" | "remove";
  onPick: (piece: string) => void;
  spent?: (piece: string) => boolean;
}

function Keys({ pieces, verb, onPick, spent }: KeysProps) {
  return (
    <>
      {pieces.map((piece, at) => (
        <button
          key={at}
          type="button"
          class="piece-key"
          aria-label={t(`search.${verb}`, { piece: pieceName(piece) })}
          disabled={spent?.(piece)}
          onClick={() => onPick(piece)}
        >
          <PieceView piece={piece} />
        </button>
      ))}
    </>
  );
}

function Summary({ solution: { win, grouped, left, distance } }: { solution: Solution }) {
  return (
    <>
      <strong class={win ? "good" : undefined}>
        {t(win ? "search.wins" : "search.groups", { grouped, count: grouped + left.length })}
      </strong>{" "}
      {!win && distance !== null && t("search.distance", { distance })}
    </>
  );
}

function Split({ groups, left, onPick }: { groups: string[][]; left: string[]; onPick: (piece: string) => void }) {
  return (
    <div class="groups" dir="ltr">
      {[...groups, left].map((pieces, at) => (
        <span key={at} class={pieces === left && groups.length > 0 ? "pieces loose" : "pieces"}>
          <Keys pieces={pieces} verb="remove" onPick={onPick} />
        </span>
      ))}
    </div>
  );
}

function Greedy({ hand, grouped, variant }: { hand: string[]; grouped: number; variant: Variant }) {
  const groups = greedyGroups(hand, variant.highOne);
  const greedily = groups.flat().length;
  if (hand.includes(WILD) || greedily >= grouped) return null;
  return (
    <>
      <h2>{t("search.greedy_title")}</h2>
      <Groups pieces={hand} groups={groups} size={20} />
      <p class="small">{t("search.greedy", { grouped: greedily, count: hand.length })}</p>
    </>
  );
}

function Palette({ variant, hand, onPick }: { variant: Variant; hand: string[]; onPick: (piece: string) => void }) {
  const [colour, setColour] = useState(0);
  const spent = (piece: string) =>
    hand.length >= MOST_PIECES || hand.filter((held) => held === piece).length >= (piece === WILD ? MOST_WILDCARDS : 2);
  const choices = ([0, 1, 2, 3] as const).map((value) => ({
    value: value as number,
    label: sentence(boardText(variant.faces === TILES ? `colour.${value}` : `suit.${value}`)),
  }));
  const pieces = [...variant.faces.slice(13 * colour, 13 * colour + 13), WILD];
  return (
    <div class="palette">
      <Segments label={t("search.palette")} value={colour} choices={choices} onChange={setColour} />
      <div class="palette-keys" dir="ltr">
        <Keys pieces={pieces} verb="add" spent={spent} onPick={onPick} />
      </div>
    </div>
  );
}

export default function SearchPage() {
  const [chosen, setChosen] = useState(0);
  const [hand, setHand] = useState(DEFEATS_GREEDY);
  const variant = VARIANTS[chosen] ?? VARIANTS[0];
  const answer = useSolution(variant, hand);
  const solution = answer?.solution;
  const choose = (next: number) => {
    setHand(recast(hand, variant.faces, VARIANTS[next] ?? variant));
    setChosen(next);
  };
  const remove = (piece: string) => setHand(without(hand, [piece]) ?? hand);
  const choices = VARIANTS.map((one, value) => ({ value, label: titleOf(one) }));
  return (
    <Page title={common("nav.search")}>
      <section class="felt stack solver">
        <p role="status">
          {solution && <Summary solution={solution} />}
          {Boolean(answer?.refusal) && explain(answer?.refusal)}
          {hand.length === 0 && t("search.empty")}
        </p>
        <Split groups={solution?.groups ?? []} left={inOrder(solution?.left ?? hand)} onPick={remove} />
        {answer && solution && <Greedy hand={answer.hand} grouped={solution.grouped} variant={variant} />}
      </section>
      <div class="row small solver-tools">
        <Button onClick={() => setHand(randomHand(variant))}>{t("search.random")}</Button>
        <Button onClick={() => setHand(recast(DEFEATS_GREEDY, TILES, variant))}>{t("search.example")}</Button>
        <Button onClick={() => setHand([])}>{t("search.clear")}</Button>
      </div>
      <Segments label={common("nav.rules")} value={chosen} choices={choices} onChange={choose} />
      <p class="muted">{t("search.about")}</p>
      <Palette variant={variant} hand={hand} onPick={(piece) => setHand([...hand, piece])} />
    </Page>
  );
}
