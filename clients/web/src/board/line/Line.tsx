import type { DominoesMove, DominoesState } from "../../protocol/types.gen";
import { describeMove, pieceNames } from "../pieces/names";
import { PieceView } from "../pieces/PieceView";
import { classes, px, type Scene } from "../scene";
import { t } from "../strings";
import { useBox } from "../table/useBox";
import { fit, type Lie } from "./geometry";

interface LineProps {
  scene: Scene<DominoesState>;
  /** The ways to play the tile in your fingers. */
  offers: DominoesMove[];
  onPlay: (move: DominoesMove) => void;
}

export function Line({ scene: { state, frame, hint }, offers, onPlay }: LineProps) {
  const [ref, box] = useBox<HTMLDivElement>();
  const { line, origin } = state.view;
  const empty = line.length === 0;
  const laid = fit(empty ? ["0-1"] : line, empty ? 0 : origin, box, frame.roomy ? 52 : 36);
  const { unit } = laid;
  const at = ({ x, y, angle }: Lie) => ({
    width: px(unit),
    height: px(unit * 2),
    transform: `translate(${px(laid.originX + (x - 0.5) * unit)},${px(laid.originY + (y - 1) * unit)}) rotate(${angle}deg)`,
  });
  const latest = state.events.find((event) => event.kind === "play")?.end;

  function marker(end: "left" | "right") {
    const lie = (empty ? laid.tiles[0] : undefined) ?? laid[end];
    const offer = offers.find((move) => move.end === end);
    const number = end === "left" ? line[0]?.[0] : line[line.length - 1]?.[2];
    const figure = <b style={{ transform: `rotate(${-lie.angle}deg)` }}>{number}</b>;
    const hinted = hint?.move.kind === "play" && hint.move.end === end;
    const common = { class: classes("line-end", hinted && "hinted"), style: at(lie) };
    if (!offer) {
      return (
        <span {...common} aria-hidden="true">
          {figure}
        </span>
      );
    }
    return (
      <button
        type="button"
        {...common}
        data-drop="60"
        data-end={end}
        aria-label={describeMove(offer)}
        onClick={() => onPlay(offer)}
      >
        {figure}
      </button>
    );
  }

  return (
    <div class="line" ref={ref} style={{ fontSize: px(unit * 0.62) }}>
      {box.width > 0 && (
        <>
          <div role="img" aria-label={`${t("table.line")}: ${pieceNames(line) || t("table.empty")}`}>
            {line.map((tile, place) => {
              const lie = laid.tiles[place] ?? laid.left;
              const ends = [place === 0 && "left", place === line.length - 1 && "right"];
              return (
                <span
                  key={place - origin}
                  class={classes("line-tile", latest && ends.includes(latest) && "latest")}
                  style={at(lie)}
                  data-angle={lie.angle}
                  data-spot={classes(...ends.map((end) => end && `end-${end}`))}
                >
                  <PieceView piece={tile} size={unit - 1} />
                </span>
              );
            })}
          </div>
          {state.turn !== null && !empty && marker("left")}
          {state.turn !== null && marker("right")}
        </>
      )}
    </div>
  );
}
