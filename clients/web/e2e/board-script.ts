// Hands written out move by move. A lay-off or swap names its piece and its meld, and a piece after
// a slash is the discard that ends the lay.
import type { Page } from "playwright-core";
import type { RummyMove, Step } from "../src/protocol/types.gen";

function readStep(text: string): Step {
  const [word, ...rest] = text.split(" ");
  if (word === "run" || word === "set") return { kind: "meld", pieces: rest, as: word };
  const end = word === "low" || word === "high" ? word : undefined;
  return { kind: word === "swap" ? "swap" : "lay_off", tile: rest[0], meld: Number(rest[1]), end };
}

export function readMove(line: string): RummyMove {
  const [kind, tile] = line.split(" ");
  if (kind !== "lay") return { kind, ...(tile && { tile }) } as RummyMove;
  const [steps = "", discard] = line.slice("lay ".length).split(" / ");
  return { kind, steps: steps.split(", ").map(readStep), discard };
}

/** Seats players who have only a socket, and returns how they send a move. */
export async function seatOthers(page: Page, url: string, table: string, seats: number) {
  await page.goto(`${url}/healthz`);
  for (let seat = 1; seat < seats; seat++) {
    await page.evaluate(`new Promise((seated) => {
      const socket = (window.seat${seat} = new WebSocket("${url.replace("http", "ws")}/ws"));
      socket.onopen = () => {
        socket.send('{"type":"hello","protocol":1,"name":"Guest ${seat}"}');
        socket.send('{"type":"join","table":"${table}"}');
      };
      socket.onmessage = ({ data }) => JSON.parse(data).type === "state" && seated();
    })`);
  }
  return (seat: number | null, seq: number, move: RummyMove) =>
    page.evaluate(`seat${seat}.send('${JSON.stringify({ type: "move", table, seq, move })}')`);
}
