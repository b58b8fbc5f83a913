import { rummy } from "../../games/rummy";
import { boardOf } from "../Board";
import { RummyTable } from "./RummyTable";

export default boardOf(rummy, RummyTable);
