import type { Table } from "../net/table";
import type { State } from "../protocol/types.gen";

export interface AtTable {
  table: Table;
  state: State;
}
