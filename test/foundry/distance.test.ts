import { expect, test, vi } from "vitest";
import { spacesBetween } from "../../src/foundry/ports/map";
import { Grid } from "../../tools/practice/client/grid";

const tokens = vi.hoisted(() => new Map());
vi.mock("../../src/foundry/base/documents", () => ({ documentOf: (uuid) => tokens.get(uuid) }));
vi.stubGlobal("Actor", class {});

const SIZE = 100;
const GRIDLESS = { grid: new Grid({ type: 0, size: SIZE, distance: 5, units: "ft" }, 0) };

/** Its place and size are in spaces. */
function place(uuid, { x = 0, y = 0, width = 1, height = 1, elevation = 0 }) {
  tokens.set(uuid, {
    parent: GRIDLESS,
    _source: { x: x * SIZE, y: y * SIZE, width, height, elevation },
    getCenterPoint: (at) => ({ ...at, x: at.x + (width * SIZE) / 2, y: at.y + (height * SIZE) / 2 }),
  });
}

test.each([
  ["touches the end of a 1×2", { height: 2 }, { y: 2 }, 1],
  ["touches the end of a 1×3", { height: 3 }, { y: -1 }, 1],
  ["touches the side of a 1×3 at one end", { height: 3 }, { x: 1, y: 2 }, 1],
  ["touches the corner of a 2×2", { width: 2, height: 2 }, { x: 2, y: 2 }, 1],
  ["stands inside a 4×4", { width: 4, height: 4 }, { x: 1, y: 1 }, 1],
  ["is a 3×1 touching the tip of a 1×3", { height: 3 }, { x: 1, y: 2, width: 3 }, 1],
  ["is a space from the side of a 3×1", { width: 3 }, { x: 1, y: 2 }, 2],
  ["is a space from the end of a 3×1", { width: 3 }, { x: 4 }, 2],
  ["is 3 across and 4 down from someone of the same size", {}, { x: 3, y: 4 }, 5],
  ["flies 15 feet over a 2×2", { width: 2, height: 2 }, { elevation: 15 }, 3],
])("without a grid, someone who %s is as far as the eye says", (_, one, other, spaces) => {
  place("one", one);
  place("other", other);
  expect([spacesBetween("one", "other"), spacesBetween("other", "one")]).toEqual([spaces, spaces]);
});
