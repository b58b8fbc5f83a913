// A bad network, between a page and its server on loopback.
import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import type { House, Stage } from "./harness";

interface Network {
  url: string;
  /** The delay in each direction, in milliseconds. */
  delay: number;
  /** Swallows what the page sends, or only what it is sent. A socket that has lost bytes stays open and silent. */
  lose: "nothing" | "everything" | "answers";
}

export async function badNetwork(stage: Stage, house: House): Promise<Network> {
  const network: Network = { url: "", delay: 0, lose: "nothing" };
  const sockets: Socket[] = [];
  function carry(from: Socket, to: Socket, answers: boolean) {
    let silent = false;
    let queue = Promise.resolve();
    const pass = (deliver: () => void) => {
      silent ||= network.lose === "everything" || (answers && network.lose === "answers");
      if (silent) return;
      const due = new Promise((resolve) => setTimeout(resolve, network.delay));
      queue = queue.then(() => due).then(deliver);
    };
    sockets.push(from);
    from.on("data", (chunk) => pass(() => to.write(chunk)));
    from.on("close", () => pass(() => to.destroy()));
    from.on("error", () => {});
  }
  const proxy = createServer((page) => {
    const server = connect(house.port, "127.0.0.1");
    carry(page, server, false);
    carry(server, page, true);
  }).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  stage.defer(() => {
    for (const socket of sockets) socket.destroy();
    proxy.close();
  });
  network.url = `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`;
  return network;
}
