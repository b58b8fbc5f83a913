// Joins a table and plays at random until the match is over. It needs no packages:
//   node bot.mjs ws://127.0.0.1:8080/ws CODE      (before Node 22, add --experimental-websocket)
const [url, table] = process.argv.slice(2);
let token;

function end(status, text) {
  console[status ? "error" : "log"](text);
  process.exit(status);
}

function connect(backoff) {
  const socket = new WebSocket(url);
  const send = (request) => socket.send(JSON.stringify(request));
  socket.onopen = () => send({ type: "hello", id: "hello", protocol: 1, name: "JS bot", bot: true, token });
  socket.onclose = socket.onerror = () => {
    socket.onclose = socket.onerror = null;
    if (!token) end(1, `cannot reach ${url}`);
    setTimeout(connect, backoff, Math.min(2 * backoff, 3000));
  };
  socket.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    const { type, code, re, seq, phase, legal } = message;
    if (type === "welcome") {
      [token, backoff] = [message.token, 100];
      send({ type: "join", id: "join", table });
    } else if (code === "unavailable" || code === "rate_limited") {
      socket.close(); // Coming back brings the state again.
    } else if (type === "gone" || (type === "error" && re)) {
      end(1, message.message ?? message.reason.text);
    } else if (phase === "over") {
      end(0, `winners: [${message.result.winners.join(" ")}]`);
    } else if (phase === "scored" && !message.seats[message.seat].ready) {
      send({ type: "next", table, seq });
    } else if (legal?.length) {
      send({ type: "move", table, seq, move: legal[Math.floor(Math.random() * legal.length)] });
    }
  };
}

if (!table) end(2, "usage: node bot.mjs ws://HOST/ws CODE");
connect(100);
