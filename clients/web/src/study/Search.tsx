import { useRef, useState } from "preact/hooks";
import { Page } from "../app/Page";
import { PieceView, pieceName } from "../board";
import { CARDS, TILES } from "../fair/deal";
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

function Split({ hand, solution, variant }: { hand: string[]; solution: Solution; variant: Variant }) {
  const { win, grouped, groups, left, distance } = solution;
  const greedy = greedyGroups(hand, variant.highOne);
  const greedily = greedy.flat().length;
  return (
    <>
      <p role="status">
        <strong class={win ? "good" : undefined}>
          {t(win ? "search.wins" : "search.groups", { grouped, count: hand.length })}
        </strong>{" "}
        {!win && distance !== null && t("search.distance", { distance })}
      </p>
      <Groups pieces={[...groups.flat(), ...left]} groups={groups} size={30} />
      {!hand.includes(WILD) && greedily < grouped && (
        <>
          <h3>{t("search.greedy_title")}</h3>
          <Groups pieces={hand} groups={greedy} size={30} />
          <p class="muted">{t("search.greedy", { grouped: greedily, count: hand.length })}</p>
        </>
      )}
    </>
  );
}

interface KeysProps {
  pieces: readonly string[];
  verb: "add" | "remove";
  onPick: (piece: string, at: number) => void;
  spent?: (piece: string) => boolean;
}

function Keys({ pieces, verb, onPick, spent }: KeysProps) {
  return (
    <div class={`piece-keys ${verb}`} dir="ltr">
      {pieces.map((piece, at) => (
        <button
          key={at}
          type="button"
          aria-label={t(`search.${verb}`, { piece: pieceName(piece) })}
          disabled={spent?.(piece)}
          onClick={() => onPick(piece, at)}
        >
          <PieceView piece={piece} />
        </button>
      ))}
    </div>
  );
}

export default function SearchPage() {
  const [chosen, setChosen] = useState(0);
  const [hand, setHand] = useState(DEFEATS_GREEDY);
  const variant = VARIANTS[chosen] ?? VARIANTS[0];
  const answer = useSolution(variant, hand);
  const choose = (next: number) => {
    setHand(recast(hand, variant.faces, VARIANTS[next] ?? variant));
    setChosen(next);
  };
  const spent = (piece: string) =>
    hand.length >= MOST_PIECES || hand.filter((held) => held === piece).length >= (piece === WILD ? MOST_WILDCARDS : 2);
  const choices = VARIANTS.map((one, value) => ({ value, label: titleOf(one) }));
  return (
    <Page title={common("nav.search")}>
      <p class="muted">{t("search.about")}</p>
      <section class="felt stack">
        <h2>{t("search.split")}</h2>
        {answer?.solution && <Split hand={answer.hand} solution={answer.solution} variant={variant} />}
        {Boolean(answer?.refusal) && <p role="alert">{explain(answer?.refusal)}</p>}
        {hand.length === 0 && <p>{t("search.empty")}</p>}
      </section>
      <section class="panel stack">
        <h2>{t("search.hand", { count: hand.length })}</h2>
        <Keys pieces={hand} verb="remove" onPick={(_, gone) => setHand(hand.filter((_, at) => at !== gone))} />
        <div class="row">
          <Button onClick={() => setHand(inOrder(randomHand(variant)))}>{t("search.random")}</Button>
          <Button onClick={() => setHand(recast(DEFEATS_GREEDY, TILES, variant))}>{t("search.example")}</Button>
          <Button onClick={() => setHand([])}>{t("search.clear")}</Button>
        </div>
        <h3>{t("search.palette")}</h3>
        <Keys
          pieces={[...variant.faces, WILD]}
          verb="add"
          spent={spent}
          onPick={(piece) => setHand([...hand, piece])}
        />
        <Segments label={common("nav.rules")} value={chosen} choices={choices} onChange={choose} />
      </section>
    </Page>
  );
}
