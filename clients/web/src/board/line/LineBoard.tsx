import { line } from "../../games/line";
import { boardOf } from "../Board";
import { DominoesTable } from "./DominoesTable";

export default boardOf(line, DominoesTable);
