import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../../tools/paths";
import { chatCards, notifications, selectTokens } from "../support/foundry";
import { call, defenceSeen, openSaloon } from "../support/host";
import { openBank, send, shows, stateOf, uuidOf } from "../support/staredown";
import { idOf } from "../support/table";

const [vera, mags, jonah] = ["Vera", "Mags", "Jonah"].map(uuidOf);

function listen(page) {
  return page.evaluate(() => {
    globalThis.heard = [];
    for (const name of "start turn surrender volley say leverage help demand offer refusal deal".split(" ")) {
      Hooks.on(`staredown.${name}`, (event) => heard.push([name, event]));
    }
  });
}

const heardBy = (page) => page.evaluate("heard");

test("macros play a three-way stand-off to its volley, and every browser hears each hook once", async () => {
  const { gm, ana } = await openSaloon(["Ana"], { echo: true });
  await Promise.all([gm, ana].map(listen));
  const id = await call(gm, "start", [
    { who: `Actor.${idOf("Vera")}`, side: "law", modifier: 20 },
    { who: mags, side: "gang", modifier: 30 },
    { who: jonah, side: "gang", modifier: 10 },
  ]);
  const cast = [
    { uuid: vera, name: "Vera", side: "law" },
    { uuid: mags, name: "Mags", side: "gang" },
    { uuid: jonah, name: "Jonah", side: "gang" },
  ];
  await expect.poll(() => defenceSeen(ana, "Vera")).toBe(30);
  const unknown = {
    out: null,
    awaited: false,
    threatens: null,
    defence: null,
    ceiling: null,
    hunch: null,
    tell: null,
    leverage: 0,
  };
  const self = { ...cast[0], ...unknown, awaited: true, defence: 30, ceiling: 30 };
  expect(await call(ana, "view", vera)).toEqual({
    id,
    turn: 1,
    phase: "threats",
    stakes: "wounds",
    demands: [],
    offer: null,
    self,
    participants: [self, { ...cast[1], ...unknown }, { ...cast[2], ...unknown }],
  });
  expect(await defenceSeen(ana, "Mags")).toBe(null);
  expect(await defenceSeen(gm, "Mags")).toBe(40);
  await ana.evaluate((who) => Object.assign(game.staredown.view(who).self, { defence: 99 }), vera);
  expect(await defenceSeen(ana, "Vera")).toBe(30);

  await call(ana, "declare", vera, { threaten: mags });
  await call(ana, "declare", vera, { action: "defensive", line: "Easy." });
  await call(gm, "declare", mags, { action: "defensive" });
  await call(gm, "declare", jonah, { action: "defensive" });
  await expect.poll(async () => (await call(ana, "view", vera)).turn).toBe(2);
  await call(ana, "declare", vera, { threaten: mags });
  await call(ana, "declare", vera, { action: "defensive" });
  await call(gm, "declare", mags, { action: "attack" });
  await call(gm, "declare", jonah, { action: "yield" });

  const did = (...deeds) =>
    deeds.map(([action, line = ""], index) => ({ ...cast[index], threatens: index ? vera : mags, action, line }));
  const first = did(["defensive", "Easy."], ["defensive"], ["defensive"]);
  for (const page of [gm, ana]) {
    await expect
      .poll(() => heardBy(page))
      .toEqual([
        ["start", { id, participants: cast }],
        ["turn", { id, turn: 1, ended: false, participants: first }],
        ["turn", { id, turn: 2, ended: true, participants: did(["defensive"], ["attack"], ["yield"]) }],
        ["surrender", { id, ...cast[2] }],
        ["volley", { id, turn: 2, shots: [{ by: mags, target: vera, hostage: null }] }],
      ]);
  }
  expect(await call(ana, "view", vera)).toBe(null);
  expect(await ana.evaluate(() => game.modules.get("staredown").api === game.staredown)).toBe(true);
});

test("macros talk, bluff, help and strike a deal, and a card that is put back fires no hook again", async () => {
  const { gm, ana } = await openSaloon(["Ana"]);
  await listen(ana);
  const cast = [
    { who: vera, modifier: 50, demand: "The truth" },
    { who: mags, modifier: 50, leverage: 1 },
  ];
  const id = await call(gm, "start", cast, { stakes: "words" });
  await expect.poll(() => defenceSeen(ana, "Vera")).toBe(60);
  await call(ana, "say", vera, "Where were you?");
  await call(ana, "tell", vera, "tactical");
  expect(await call(ana, "giveLeverage", vera)).toBe("gmOnly");
  await call(gm, "giveLeverage", vera, "the ledger");
  await call(gm, "help", jonah, vera, "He leans on the door");
  await call(gm, "judgeHelp", jonah, vera, true);
  await expect
    .poll(() => call(ana, "view", vera))
    .toMatchObject({
      stakes: "words",
      demands: [{ words: "The truth" }],
      participants: [
        { tell: "tactical", leverage: 2 },
        { tell: null, leverage: 1 },
      ],
    });

  await call(ana, "declare", vera, { action: "offensive", leverage: true });
  await call(gm, "declare", mags, { action: "offensive" });
  await expect.poll(() => call(ana, "view", vera)).toMatchObject({ turn: 2, self: { tell: null, leverage: 1 } });
  await call(ana, "demand", vera, "A name");
  await call(ana, "offer", vera, "Nothing");
  await call(gm, "answerOffer", mags, false);
  await call(ana, "offer", vera, "Immunity");
  expect((await call(gm, "view", mags)).offer).toEqual({ by: vera, terms: "Immunity", awaiting: [mags] });
  await call(gm, "answerOffer", mags, true);
  await expect
    .poll(async () => (await heardBy(ana)).at(-1))
    .toEqual(["deal", { id, turn: 2, by: vera, terms: "Immunity" }]);

  await gm.evaluate(async () => {
    const cards = game.messages.map((message) => message.toObject());
    await ChatMessage.deleteDocuments(cards.map(({ _id }) => _id));
    await ChatMessage.createDocuments(cards, { keepId: true });
    await ChatMessage.create({ content: "That is all" });
  });
  await shows(chatCards(ana), "That is all");
  expect(await heardBy(ana)).toMatchObject([
    ["start", { id }],
    ["say", { id, turn: 1, uuid: vera, line: "Where were you?" }],
    ["leverage", { uuid: vera, called: "the ledger" }],
    ["help", { uuid: vera, friend: jonah, state: "trying" }],
    ["help", { state: "worked" }],
    ["leverage", { source: "friend", called: "Jonah" }],
    ["turn", { turn: 1 }],
    ["demand", { words: "A name" }],
    ["offer", { terms: "Nothing" }],
    ["refusal", { uuid: mags, withdrawn: false }],
    ["offer", { terms: "Immunity" }],
    ["deal", {}],
  ]);
});

test("a mistaken call is refused with a code, and a card that a player made up fires no hook", async () => {
  const { gm, ana } = await openSaloon(["Ana"]);
  expect(await call(ana, "start", [vera, mags])).toBe("gmOnly");
  expect(await call(gm, "start", vera)).toBe("needsTwoSides");
  expect(await call(gm, "start", [vera, "Mags"])).toBe("unknownFigure");
  expect(await call(gm, "start", [vera, null])).toBe("unknownFigure");
  expect(await call(gm, "start", [vera, { who: mags, modifier: "lots" }])).toBe("malformed");
  expect(await call(gm, "start", [vera, mags], { stakes: "money" })).toBe("malformed");
  expect(await call(ana, "view")).toBe("unknownFigure");
  expect(await call(ana, "declare", vera, { action: "yield" })).toBe("notParticipant");

  await call(gm, "start", [vera, { who: mags, modifier: 0 }]);
  await shows(chatCards(ana), "Mags");
  for (const choice of [undefined, "yield", { action: "wink" }, { action: "yield", holdFire: true }]) {
    expect(await call(ana, "declare", vera, choice)).toBe("malformed");
  }
  expect(await call(ana, "declare", mags, { action: "yield" })).toBe("notYours");
  expect(await call(ana, "declare", vera, { action: "attack" })).toBe("firstTurn");
  expect(await call(ana, "declare", vera, { holdFire: true })).toBe("late");

  await listen(gm);
  await ana.evaluate(async () => {
    const { flags, author } = game.messages.contents[0];
    await ChatMessage.create({ flags, author: author.id, content: "A copy" });
  });
  await shows(chatCards(gm), "A copy");
  expect(await send(gm, { kind: "adjust", ...(await stateOf(gm, "Mags")).at, by: -10 })).toEqual({ ok: true });
  await expect.poll(() => heardBy(gm)).toEqual([["surrender", expect.objectContaining({ uuid: mags })]]);
});

test("the manual's example macros run as they are printed", async () => {
  const manual = readFileSync(join(ROOT, "docs/api.md"), "utf8").split("## Adding your own")[0];
  const macros = [...manual.matchAll(/```js\n(.*?)```/gs)].map(([, code]) => `(async () => {${code}})()`);
  expect(macros).toHaveLength(6);
  // The second needs a prepared stand-off, and test/screens/setup.test.ts makes its two calls.
  const [start, , declare, view, roll, hook] = macros;
  const { gm, ana } = await openBank(["Ana"]);
  await Promise.all([gm, ana].map((page) => page.evaluate(hook)));
  await Promise.all([selectTokens(gm, "Vera", "Mags"), selectTokens(ana, "Vera")]);

  await gm.evaluate(start);
  await expect.poll(() => defenceSeen(ana, "Vera")).toBeGreaterThan(0);
  await ana.evaluate(view);
  expect(await notifications(ana)).toContain(`Turn 1: your Defence is ${await defenceSeen(gm, "Vera")}.`);
  await ana.evaluate(declare);
  await call(gm, "declare", mags, { action: "yield" });
  await shows(chatCards(ana), /Drop it\..*Mags drops the gun\./);
  expect(await chatCards(ana).getByText("Mags drops the gun.").count()).toBe(1);

  await ana.evaluate((uuid) => {
    globalThis.actor = canvas.tokens.controlled[0].actor;
    fromUuidSync(uuid).object.setTarget(true);
  }, mags);
  await ana.evaluate(roll);
  await shows(chatCards(ana), /Medicine.*Marksman/);
});
