import { expect, test } from "vitest";
import { ringView } from "../../../src/foundry/staredown/display/ring";
import { UNARMED } from "../../../src/rules/character";
import { speakEnglish } from "../scene/english";

speakEnglish();

const castOf = (...names) => names.map((name) => ({ id: name, name, side: name, hostage: null, weapon: UNARMED }));
const labels = (...names) => ringView({ cast: castOf(...names) }).spots.map(({ label }) => label);
const crowd = (count) => Array.from({ length: count }, (_, index) => `Bank Guard ${index + 1}`);

test("a crowded ring shortens each name to the part that tells its bearer apart", () => {
  const names = ["Vera Calloway", "Dr Ann Quill", "Dr Ann Finch", "Bank Guard 1", "Bank Guard 10", "Bartholomew", "Al"];
  expect(labels(...names)).toEqual(["Vera", "Quill", "Finch", "Guard 1", "Guard 10", "Bartholomew", "Al"]);
});

test("a name with no part that fits is not cut, but numbered and spelt out below", () => {
  const { spots, legend } = ringView({ cast: castOf("Featherstonehaugh", ...crowd(7)) });
  expect(spots[0].label).toBe(1);
  expect(legend).toEqual([{ mark: 1, name: "Featherstonehaugh" }]);
});

test("two stand face to face under their whole names", () => {
  const { spots } = ringView({ cast: castOf("Vera Calloway", "Silas Crane") });
  expect(spots.map(({ label }) => label)).toEqual(["Vera Calloway", "Silas Crane"]);
  expect(spots[0].x).toBe(-spots[1].x);
  expect(spots[0].y - spots[1].y).toBeCloseTo(0);
});

test("more than twelve are numbered", () => {
  expect(labels(...crowd(32))).toEqual(crowd(32).map((_, index) => index + 1));
});

test("no portrait covers another, from two to thirty-two", () => {
  for (let count = 2; count <= 32; count++) {
    const { spots, scale } = ringView({ cast: castOf(...crowd(count)) });
    const gaps = spots.flatMap((a, index) => spots.slice(0, index).map((b) => Math.hypot(a.x - b.x, a.y - b.y)));
    expect(Math.min(...gaps)).toBeGreaterThanOrEqual(38 * scale);
  }
});

test("allies sit together under their side's initial, and shots fired together share a number", () => {
  const cast = castOf("Vera", "Mags", "Jonah").map((who) => ({ ...who, side: who.id === "Mags" ? "Crew" : "Law" }));
  const shot = (by, hits) => ({ by, hits, hitsHostage: false, atRisk: null });
  const { spots } = ringView({ cast, waves: [[shot("Vera", "Mags"), shot("Mags", "Vera")], [shot("Jonah", "Mags")]] });
  expect(spots.map(({ name, letter, shot, hit }) => [name, letter, shot, hit])).toEqual([
    ["Vera", "L", 1, true],
    ["Jonah", "L", 2, false],
    ["Mags", "C", 1, true],
  ]);
});

test.each([2, 3, 4, 5, 6, 8, 12])("no name runs off the edge of a ring of %i", (count) => {
  const { spots, viewBox } = ringView({ cast: castOf(...crowd(count)) });
  const halfWidth = Number(viewBox.split(" ")[2]) / 2;
  for (const { x, labelX, label } of spots)
    expect(Math.abs(x + labelX) + String(label).length * 3.5).toBeLessThanOrEqual(halfWidth);
});
