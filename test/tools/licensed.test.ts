import { expect, test } from "vitest";
import { readAssumptions } from "../../tools/licensed/assumptions";
import { Findings } from "../../tools/licensed/findings";
import { PROBES } from "../../tools/licensed/probes";
import { readRequest } from "../../tools/licensed/request";
import { Wiretap } from "../../tools/licensed/secrecy";

const USERS = ["--gm", "Gamemaster", "--player", "Ana", "--player", "Ben"];

test("each experiment of test:foundry has one row in the manual", () => {
  const rowsOf = ({ row }) => readAssumptions().filter(({ claim }) => claim.includes(row));
  expect(PROBES.filter((probe) => rowsOf(probe).length !== 1).map(({ row }) => row)).toEqual([]);
});

test.each([
  ["localhost:30000", "http://localhost:30000/"],
  [" http://localhost:30000/game ", "http://localhost:30000/"],
  ["https://localhost/vtt/join/?x=1", "https://localhost/vtt/"],
])("the address %j is read as %s", (typed, address) => {
  expect(readRequest([typed, ...USERS], {}).address).toBe(address);
});

test.each([
  [USERS, "There is no default"],
  [["ftp://localhost", ...USERS], "not a web address"],
  [["http://ana:secret@localhost", ...USERS], "Leave the user and password out"],
  [["localhost", ...USERS.slice(2)], "--gm"],
  [["localhost", ...USERS.slice(0, 4)], "two of the world's players"],
  [["localhost", ...USERS.slice(0, 5), "ana"], "two different players"],
])("%j is refused with its cause", (args, cause) => {
  expect(() => readRequest(args, {})).toThrow(cause);
});

test("a session in a console error stays out of the report", () => {
  const findings = new Findings(() => undefined);
  findings.noteError("Ana", "WebSocket connection to 'ws://localhost/socket.io/?session=abc123&EIO=4' failed");
  expect(findings.errors[0].text).not.toMatch("abc123");
});

const KEY = "ab".repeat(32);
const event = (...content) => `42${JSON.stringify(content)}`;
const viewOf = (who) =>
  event("module.staredown", {
    to: ["ana"],
    message: { type: "view", view: { staredowns: { s: { own: { [who]: {} } } } } },
  });
const stored = (body) => event("modifyDocument", { flags: { text: JSON.stringify({ revision: 1, body }) } });

function judge(frames) {
  const ana = { id: "ana", visitor: { name: "Ana", frames } };
  const wiretap = new Wiretap();
  wiretap.allow(ana, "s.vera");
  wiretap.noteUnspoken(ana, "Drop it.");
  frames.push(stored({ line: "Drop it." }));
  return wiretap.judge([ana], [KEY]);
}

test("a player may be sent her own Defence, and a line once it is spoken", () => {
  expect(judge(["2", viewOf("vera")])).toMatch("3 frames held no");
});

test.each([
  ["someone else's Defence", viewOf("silas")],
  ["the GM's key", event("anything", KEY)],
  ["a secret in the clear", stored({ defence: 9 })],
  ["a locked line before its reveal", stored({ line: "Drop it." })],
  ["Nothing is proved", "2"],
])("frames fail with the words %j", (words, frame) => {
  expect(() => judge([frame])).toThrow(words);
});
