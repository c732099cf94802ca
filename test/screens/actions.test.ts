import { expect, test } from "vitest";
import { actionWidget } from "../../src/foundry/actions/widget";
import { actionButtons } from "../../src/foundry/hotbar/calls";
import { againWidget } from "../../src/foundry/tracker/again";
import { targetsWidget } from "../../src/foundry/tracker/targets";
import { engage, fighter, openYard } from "./support/yard";

const leading = (actions) => actions.view.panel.menu.leading.map(({ label }) => label);

/** Checks what holds for every menu at rest, and gives the buttons that lead it. */
function atRest(actions) {
  const shown = actions.buttons(/./);
  expect(shown.length).toBeLessThanOrEqual(5);
  expect(shown.filter((button) => button["aria-disabled"])).toEqual([]);
  return leading(actions);
}

const mark = (table, who: string, ...statuses: string[]) =>
  table.change((documents) => documents.update("actors", `Actor.${who}`, { statuses }));

function openStreet() {
  return openYard({
    Vera: fighter({ owner: "ana", ranged: true }),
    Jonah: fighter({ owner: "ben" }),
    Guard: fighter(),
    Boss: fighter({ ranged: true }),
  });
}

test("the weapon decides what leads, and picking a target moves no button", async () => {
  const { ana, ben } = await openStreet();
  const [hers, his] = [ana.actions("Vera"), ben.actions("Jonah")];
  expect(atRest(hers)).toEqual(["Shoot", "Evade", "Start a staredown"]);
  expect(atRest(his)).toEqual(["Attack", "Defend", "Start a staredown"]);
  expect(hers.buttons("Shoot")).toMatchObject([{ "data-do": "pick" }]);
  hers.shows("Target a token, or choose an opponent.");

  await hers.enter("Opponent", "Guard");
  expect(atRest(hers)).toEqual(["Shoot", "Evade", "Start a staredown"]);
  expect(JSON.parse(hers.buttons("Shoot")[0]["data-command"])).toMatchObject({ how: "shot", targets: ["Guard"] });
});

test("every action that a macro can name is one click away, and is on the menu once", async () => {
  const { ana } = await openStreet();
  const actions = ana.actions("Vera");
  await actions.enter("Opponent", "Guard");
  actions.unfold("More actions");
  const names = [
    ...["melee.attack", "melee.defend", "melee.trick", "shot.attack", "shot.trick", "evade", "psychic.attack"],
    ...["clash.attack", "clash.defend", "clash.trick", "contest.contest", "ask", "start"],
  ];
  expect(actionButtons(actions.view.panel).map(({ key }) => key)).toEqual(names);
  expect(
    actions
      .buttons(/./)
      .map((button) => button["data-key"])
      .toSorted(),
  ).toEqual(names.toSorted());
});

test("someone with a gun who is attacked hand to hand leads with her answers", async () => {
  const { gm, ana } = await openStreet();
  await engage(gm, "Guard", "Vera");
  expect(atRest(ana.actions("Vera"))).toEqual(["Attack", "Defend", "Trick"]);
});

test("no attack leads for someone who has surrendered, or against them", async () => {
  const { table, gm, ana } = await openStreet();
  await mark(table, "Guard", "surrendered");
  expect(atRest(gm.actions("Guard"))).toEqual(["Clear the surrender"]);
  const hers = ana.actions("Vera");
  await hers.enter("Opponent", "Guard");
  expect(atRest(hers)).toEqual(["Evade"]);
  hers.shows("No longer fighting: Guard");
});

test("in a staredown the manoeuvres lead, and a friend outside it leads with Help", async () => {
  const { table, gm, ana, ben } = await openStreet();
  await gm.tab.start("Vera", "Boss");
  const hers = ana.actions("Vera");
  expect(atRest(hers)).toEqual(["Offensive", "Tactical", "Defensive"]);
  expect(atRest(ben.actions("Jonah"))).toEqual(["Help in the staredown", "Attack", "Defend"]);
  expect(ben.actions("Jonah").buttons(/^Help/)).toMatchObject([{ "data-subject": table.combat }]);

  hers.unfold("More actions");
  await hers.click("Yield");
  hers.shows("Locked in: Yield");
});

test("buttons keep their places while the pointer is on them", async () => {
  const { gm, ana } = await openStreet();
  const listeners = {};
  const actions = ana.screen(() => {
    const widget = actionWidget(() => "Vera");
    widget.drawn({ addEventListener: (type, listener) => (listeners[type] = listener) });
    return widget;
  });
  ana.memoryOf(actionWidget(() => "Vera").key).redraws = [];
  const before = leading(actions);
  listeners.pointerover({ type: "pointerover", target: { closest: () => ({}) } });
  await engage(gm, "Guard", "Vera");
  expect(leading(actions)).toEqual(before);
  listeners.pointerleave({ type: "pointerleave" });
  expect(leading(actions)).toEqual(["Attack", "Defend", "Trick"]);
});

test("NPCs who close with one foe gang up, one with a gun shoots, and one who is left out waits", async () => {
  const { table, gm } = await openYard({
    Vera: fighter({ owner: "ana" }),
    Jonah: fighter({ owner: "ben" }),
    ...{ Abe: fighter(), Bo: fighter(), Cal: fighter({ ranged: true }), Dot: fighter() },
  });
  const combat = await table.addCombat(["Vera", "Jonah", "Abe", "Bo", "Cal", "Dot"]);
  const aimless = () => gm.screen(() => againWidget(combat)).view.aimless;
  expect(aimless()).toBe(4);
  const { actions, view } = targetsWidget(combat, () => {});
  const fields = {};
  expect(view(fields).count).toBe(0);
  actions.aim({ dataset: { who: "", foe: "Vera" } }, fields);
  actions.aim({ dataset: { who: "Cal", foe: "Jonah" } }, fields);
  actions.aim({ dataset: { who: "Dot", foe: "Vera" }, ariaPressed: "true" }, fields);
  expect(view(fields).count).toBe(3);

  await Promise.all([actions.attack({}, fields), table.wait()]);
  const told = ({ kind, sides }) => [
    kind,
    ...sides.map(({ members }) => members.map(({ name }) => name).join(" and ")),
  ];
  expect(table.cards().map(({ parts }) => told(parts[0]))).toEqual([
    ["melee", "Abe and Bo", "Vera"],
    ["shot", "Cal", "Jonah"],
  ]);
  expect(aimless()).toBe(1);
});
