import assert from "node:assert/strict";
import { test } from "node:test";
import { wakeSound } from "./sound";

test("a touch brings sound back, however it was stopped", () => {
  const audio = {
    state: "running",
    resume() {
      audio.state = "running";
    },
  };
  Object.assign(globalThis, { AudioContext: new Proxy(class {}, { construct: () => audio }) });
  for (const stopped of ["suspended", "interrupted"]) {
    audio.state = stopped;
    wakeSound();
    assert.equal(audio.state, "running", stopped);
  }
});
