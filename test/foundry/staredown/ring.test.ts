import { expect, test } from "vitest";
import { ringView } from "../../../src/foundry/staredown/ring";

const castOf = (...names) => names.map((name) => ({ id: name, name, side: name, hostage: null }));
const labels = (...names) => ringView({ cast: castOf(...names) }).seats.map(({ label }) => label);
const crowd = (count) => Array.from({ length: count }, (_, index) => `Bank Guard ${index + 1}`);

test("a crowded ring shortens each name to the part that tells its bearer apart", () => {
  const names = ["Vera Calloway", "Dr Ann Quill", "Dr Ann Finch", "Bank Guard 1", "Bank Guard 10", "Bartholomew", "Al"];
  expect(labels(...names)).toEqual(["Vera", "Quill", "Finch", "Guard 1", "Guard 10", "Barth…ew", "Al"]);
});

test("two stand face to face under their whole names", () => {
  const { seats } = ringView({ cast: castOf("Vera Calloway", "Silas Crane") });
  expect(seats.map(({ label }) => label)).toEqual(["Vera Calloway", "Silas Crane"]);
  expect(seats[0].x).toBe(-seats[1].x);
  expect(seats[0].y - seats[1].y).toBeCloseTo(0);
});

test("more than twelve are numbered", () => {
  expect(labels(...crowd(32))).toEqual(crowd(32).map((_, index) => index + 1));
});

test("no portrait covers another, from two to thirty-two", () => {
  for (let count = 2; count <= 32; count++) {
    const { seats, scale } = ringView({ cast: castOf(...crowd(count)) });
    const gaps = seats.flatMap((a, index) => seats.slice(0, index).map((b) => Math.hypot(a.x - b.x, a.y - b.y)));
    expect(Math.min(...gaps)).toBeGreaterThanOrEqual(38 * scale);
  }
});

test("allies sit together under one letter, and shots fired together share a number", () => {
  const cast = castOf("Vera", "Mags", "Jonah").map((who) => ({ ...who, side: who.id === "Mags" ? "Crew" : "Law" }));
  const shot = (by, hits) => ({ by, hits, hitsHostage: false, atRisk: null });
  const { seats } = ringView({ cast, waves: [[shot("Vera", "Mags"), shot("Mags", "Vera")], [shot("Jonah", "Mags")]] });
  expect(seats.map(({ name, letter, shot, hit }) => [name, letter, shot, hit])).toEqual([
    ["Vera", "A", 1, true],
    ["Jonah", "A", 2, false],
    ["Mags", "B", 1, true],
  ]);
});
