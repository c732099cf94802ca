import { beforeEach, expect, test, vi } from "vitest";
import { forgetEditors, noteEditor, wasEditedByPlayer } from "../../src/foundry/ports/editors";
import { ABSENCES } from "../../src/referee/model/editors";

vi.mock("../../src/foundry/base/people", () => ({ personOf: (uuid) => uuid }));
vi.mock("../../src/foundry/data/actors", () => ({ dataOf: (actor) => actor.system }));
vi.mock("../../src/foundry/data/status", () => ({ statusId: (status) => status }));
for (const name of ["Item", "ActiveEffect", "Actor", "Combatant", "TokenDocument", "Scene"])
  vi.stubGlobal(name, class {});
vi.stubGlobal("game", { users: new Map([["gm", { isGM: true }]]) });
const hasProperty = (object, path) => path.split(".").reduce((inner, key) => inner?.[key], object) !== undefined;
vi.stubGlobal("foundry", { utils: { hasProperty } });

const token = Object.assign(new TokenDocument(), { uuid: "vera" });
const ours = Object.assign(new Actor(), { token, system: {} });
const hosts = Object.assign(new Actor(), { token });
const combatant = (defeated) => Object.assign(new Combatant(), { tokenId: "vera", token, defeated });
const effect = (...statuses) => Object.assign(new ActiveEffect(), { parent: ours, statuses: new Set(statuses) });
const item = (parent) => Object.assign(new Item(), { parent });
const gmsDoings = () => ABSENCES.filter((absence) => wasEditedByPlayer("vera", absence) === false);

beforeEach(forgetEditors);

test.each([
  ["hiding her token", token, { hidden: true }, []],
  ["deleting her token", token, "deleted", ["deleted"]],
  ["deleting her scene", Object.assign(new Scene(), { tokens: [token] }), "deleted", ["deleted"]],
  ["giving her token another actor", token, { actorId: "another" }, ABSENCES],
  ["a Story Point", ours, { system: { storyPoints: 1 } }, []],
  ["a wound", ours, { system: { attributes: {} } }, ["injured"]],
  ["a weapon", item(ours), "created", []],
  ["a trick's mark", effect("held"), "created", []],
  ["marking her as stunned", effect("stunned"), "created", ["marked"]],
  ["clearing such a mark", effect("defeated"), "deleted", []],
  ["the tracker's skull", combatant(true), { defeated: true }, ["marked"]],
  ["her initiative", combatant(true), { initiative: 3 }, []],
  ["taking her off the tracker", combatant(false), "deleted", ["offTracker"]],
  ["a flag on another system's actor", hosts, { flags: {} }, []],
  ["another system's sheet", hosts, { system: {} }, ["injured", "marked"]],
  ["another system's item", item(hosts), "created", ["injured", "marked"]],
])("after a player's edit, the GM answers only for what %s touches", (_, document, edit, touched) => {
  noteEditor(item(ours), "created", "ana");
  noteEditor(document, edit, "gm");
  expect(gmsDoings()).toEqual(touched);
});

test("a player's edit may be behind anything, unless she only moves her token", () => {
  noteEditor(effect("stunned"), "created", "gm");
  noteEditor(token, { x: 100 }, "ana");
  expect(gmsDoings()).toEqual(["marked"]);
  noteEditor(item(ours), "created", "ana");
  expect(gmsDoings()).toEqual([]);
});
