import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { faceFiles } from "../../tools/faces/faces";

const faces = Object.values(faceFiles()).map(String);

test("no two stock faces are alike, and each has the size that Firefox needs to draw it as a token", () => {
  expect(new Set(faces).size).toBe(faces.length);
  expect(faces.filter((face) => !face.includes('width="256" height="256"') || /undefined|NaN/.test(face))).toEqual([]);
});

test("the stock faces are those that worlds already wear", () => {
  // Adding a part to a list deals every face anew. Draw new faces as a new kind instead.
  expect(createHash("sha256").update(faces.join("")).digest("hex").slice(0, 16)).toMatchInlineSnapshot(
    `"e35f791830afcd83"`,
  );
});
