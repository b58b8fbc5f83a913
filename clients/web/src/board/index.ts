export { Board } from "./Board";
export { describeMove, pieceName } from "./pieces/names";
export { PieceView } from "./pieces/PieceView";
