import fc from "fast-check";
import { expect, test } from "vitest";
import { overlap } from "../../../src/foundry/scene/beats/box";
import { arrowBetween, risesToClear } from "../../../src/foundry/scene/map/geometry";
import { marksOf } from "../../../src/foundry/scene/map/marks";
import { viewBeside } from "../../../src/foundry/scene/map/view-beside";
import { columnsFor, frameFor } from "../../../src/foundry/scene/stage/framing";
import { standOff } from "../../referee/staredown/scenes";
import { speakEnglish } from "./english";

speakEnglish();

const SCREEN = { width: 1366, height: 768 };

test("the letterbox crosses the middle of an empty screen, and gives way to controls", () => {
  expect(frameFor(SCREEN, [], 0.5)).toEqual({ left: 0, top: 192, width: 1366, height: 384 });
  const lowButtons = { left: 110, top: 400, width: 560, height: 260 };
  expect(frameFor(SCREEN, [lowButtons], 0.5)).toEqual({ left: 0, top: 0, width: 1366, height: 384 });
  const tallWindow = { left: 110, top: 40, width: 380, height: 700 };
  expect(frameFor(SCREEN, [tallWindow], 0.5)).toEqual({ left: 490, top: 192, width: 876, height: 384 });
});

test("wherever a window has been dragged, the letterbox covers none of it", () => {
  const place = fc.record({ left: fc.nat(986), top: fc.nat(168), width: fc.constant(380), height: fc.constant(600) });
  const isClear = (window) => !overlap(frameFor(SCREEN, [window], 0.56), window);
  fc.assert(fc.property(place, isClear), { seed: 1 });
});

test("a crowd stands in equal rows", () => {
  expect([2, 6, 12, 32].map((faces) => columnsFor(faces, 1366))).toEqual([2, 6, 6, 8]);
  expect(columnsFor(12, 520)).toBe(4);
});

test("neighbours who threaten each other get a line each, and two in one place get none", () => {
  const [left, right] = [50, 150].map((x) => ({ x, y: 50, radius: 50 }));
  expect(arrowBetween(left, right, 1).shaft).toBe("M72 64L113 64");
  expect(arrowBetween(right, left, 1).shaft).toBe("M128 36L87 36");
  expect(arrowBetween(left, left, 1)).toBeNull();
});

test("speech bubbles rise until none covers another", () => {
  const box = fc.record({ left: fc.nat(300), top: fc.nat(300), width: fc.constant(190), height: fc.constant(60) });
  const areApart = (boxes) => {
    const rises = risesToClear(boxes, 10);
    const risen = boxes.map((one, index) => ({ ...one, top: one.top - rises[index] }));
    return risen.every((one) => risen.every((other) => one === other || !overlap(one, other)));
  };
  fc.assert(fc.property(fc.array(box, { maxLength: 12 }), areApart), { seed: 1 });
});

test("no mark leads to, comes from or lies on a token that the viewer cannot see", async () => {
  const table = await standOff({ vera: {}, jonah: {}, mags: { hostage: { uuid: "finch" } } });
  await table.as("ana").threaten("vera", "mags");
  await table.as("ben").threaten("jonah", "vera");
  await table.gm.threaten("mags", "vera", true);
  await table.gm.act("mags", "offensive");
  const places = { vera: 100, jonah: 400, mags: 700, finch: 1000 };
  const seenWithout = (unseen) => {
    const spotOf = (uuid) => (uuid === unseen ? null : { x: places[uuid], y: 100, radius: 50 });
    const marks = marksOf(table.staredown(), { spotOf, pixel: 1 });
    return [marks.lines, marks.rings, marks.tags].map((some) => some.map(({ kind }) => kind).join(" "));
  };
  expect(seenWithout("")).toEqual([
    "threat threat threat onward",
    "participant participant chosen hostage",
    "chosen hostage",
  ]);
  expect(seenWithout("mags")).toEqual(["threat", "participant participant hostage", "hostage"]);
  expect(seenWithout("finch")).toEqual(["threat threat onward", "participant participant chosen", "chosen"]);
  expect(seenWithout("vera")).toEqual(["threat", "participant chosen hostage", "chosen hostage"]);
});

test("the view brings tokens out from behind a window, and is left alone when that is needless or hopeless", () => {
  const map = { left: 0, top: 0, width: 1000, height: 768 };
  const window = { left: 100, top: 12, width: 540, height: 700 };
  const at = (...places) => places.map((x) => ({ x, y: 300, radius: 40 }));
  expect(viewBeside(window, map, at(400, 500))).toEqual({ from: { x: 450, y: 300 }, to: { x: 820, y: 384 }, zoom: 1 });
  expect(viewBeside(window, map, at(300, 550)).zoom).toBe(0.8);
  expect(viewBeside(window, map, at(300, 5000)).zoom).toBe(0.5);
  expect(viewBeside({ ...window, left: 400 }, map, at(500)).to.x).toBe(200);
  expect(viewBeside(window, map, at(700, 900))).toBeNull();
  expect(viewBeside(window, map, [])).toBeNull();
  expect(viewBeside({ ...window, width: 800 }, map, at(400))).toBeNull();
});
