// What the rest of the client shows of pieces. The game screens load on demand, through the table of games.
export { describeMove, pieceName } from "./pieces/names";
export { PieceView } from "./pieces/PieceView";
