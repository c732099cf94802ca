import { expect, test, vi } from "vitest";
import { eyesOf, pathOf, withEyes } from "../../src/foundry/base/eyes";
import { faceFor, freeFaceFor } from "../../src/foundry/base/stock-faces";
import { choosePicture, pictureOf } from "../../src/foundry/data/picture";
import { getProperty } from "../../tools/practice/common/objects";

const SILHOUETTE = "systems/host/npc.svg";

vi.mock("../../src/foundry/data/names", () => ({
  isNameHidden: (token) => token.playersCanSeeName === false,
  bareName: (token) => (token.playersCanSeeName === false ? "Stranger" : token.name),
}));
vi.stubGlobal("foundry", { utils: { getProperty } });
vi.stubGlobal(
  "Actor",
  class {
    static implementation = { getDefaultArtwork: () => ({ img: SILHOUETTE, texture: { src: SILHOUETTE } }) };
  },
);

function update(changes) {
  this.flags = { staredown: { closeUp: changes["flags.staredown.closeUp"] } };
}
const art = (src) => ({ texture: { src } });
const tokenOf = (changes = {}) => ({ name: "Count", ...art("above.webp"), update, ...changes });
const actorOf = (changes = {}, usual = {}) =>
  Object.assign(new Actor(), { name: "Count", img: "portrait.webp", prototypeToken: tokenOf(usual), update }, changes);
const shown = (actor, token, mind = "person") => pictureOf(actor, token, token?.name ?? actor.name, mind);

const WILD = { randomImg: true, ...art("art (old)/{count,earl}-*.webp") };

test.each([
  ["is as its prototype", {}, {}, {}],
  ["was numbered by Foundry", { name: "Count (2)" }, {}, {}],
  ["was numbered by hand", { name: "Count 2" }, {}, {}],
  ["was given an adjective by Foundry", { name: "Surly Count (3)" }, {}, { prependAdjective: true }],
  ["drew its art from a wildcard", art("art%20(old)/earl-07.webp"), {}, WILD],
  ["has a hero's short name", { name: "Vera" }, { name: "Vera Calloway", hasPlayerOwner: true }, { name: "Vera" }],
])("a token that %s shows its actor's portrait", (_, token, actor, usual) => {
  expect(shown(actorOf(actor, usual), tokenOf(token))).toBe("portrait.webp");
});

test.each([
  ["was renamed", { name: "Coachman" }, {}, {}],
  ["was given a title by hand", { name: "False Count" }, {}, {}],
  ["was given other art", art("bat.webp"), {}, {}],
  ["has art from outside its wildcard", art("art (old)/bat-1.webp"), {}, WILD],
  ["has another subject in its ring", { ring: { subject: { texture: "bat.webp" } } }, {}, {}],
  ["has a name that the host hides", { playersCanSeeName: false }, {}, {}],
  ["goes by an alias from its prototype", { name: "Coachman" }, {}, { name: "Coachman" }],
  ["has only part of a villain's name", {}, { name: "Count (vampire)" }, {}],
])("a token that %s shows its own art, whatever was chosen for the actor", async (_, changes, own, usual) => {
  const [actor, token] = [actorOf(own, usual), tokenOf(changes)];
  await choosePicture(actor, "fangs.webp");
  expect(shown(actor, token)).toBe(token.texture.src);
});

test("a chosen picture lasts until the portrait, or the token's name or art, is changed", async () => {
  const [actor, token] = [actorOf(), tokenOf()];
  await choosePicture(actor, "smile.webp");
  expect(shown(actor, token)).toBe("smile.webp");
  await choosePicture(token, "fangs.webp");
  expect(shown(actor, token)).toBe("fangs.webp");
  for (const disguise of [{ name: "Coachman" }, { playersCanSeeName: false }, art("bat.webp")]) {
    const disguised = { ...token, ...disguise };
    expect(shown(actor, disguised)).toBe(disguised.texture.src);
  }
  expect(shown(Object.assign(actor, { img: "new.webp" }), null)).toBe("new.webp");
});

test.each([
  SILHOUETTE,
  "icons/svg/mystery-man.svg",
  "systems/staredown/icons/portraits/stranger.svg",
  "data:image/png;base64,AAAA",
  null,
])("%s is no art, so the token's is used, or else a face that goes by the name that the table knows", (img) => {
  expect(shown(actorOf({ img }), tokenOf())).toBe("above.webp");
  const blank = actorOf({ img }, art(img));
  expect(shown(blank, tokenOf(art(img)))).toBe(faceFor("Count", "anyone"));
  expect(shown(blank, tokenOf({ name: "Coachman", ...art(img) }))).toBe(faceFor("Coachman", "anyone"));
  expect(shown(blank, null, "animal")).toBe(faceFor("Count", "beast"));
});

test("a face is fixed by a name however it is typed, and one that is taken is passed over", () => {
  const face = faceFor("Zoë Quill", "anyone");
  expect(faceFor(" zoe\u0308  QUILL ", "anyone")).toBe(face);
  expect(freeFaceFor("Zoë Quill", "anyone", new Set())).toBe(face);
  expect(freeFaceFor("Zoë Quill", "anyone", new Set([face]))).not.toBe(face);
  expect(new Set([1, 2, 3, 4, 5, 6, 7, 8].map((number) => faceFor(`Guard (${number})`, "anyone"))).size).toBe(8);
});

test("eyes that are marked again replace the old, and stay inside the picture", () => {
  const picture = withEyes(withEyes("a.webp?v=2", { x: 10, y: 10 }), { x: 48.6, y: -3 });
  expect([pathOf(picture), eyesOf(picture), eyesOf("a.webp")]).toEqual(["a.webp?v=2", { x: 49, y: 0 }, null]);
});
