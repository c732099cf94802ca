import { expect, test } from "vitest";
import { participant, standOff } from "./scenes";

const change = (table, uuid, changes) => table.change((all) => all.update("tokens", uuid, changes));

test("a picture that is chosen in mid-scene is shown at once, a hostage's too", async () => {
  const table = await standOff({ vera: {}, mags: { hostage: { uuid: "finch" } } });
  await change(table, "mags", { img: "mags.webp#eyes=50,20" });
  await change(table, "finch", { img: "finch.webp" });
  expect(participant(table, "mags")).toMatchObject({ img: "mags.webp#eyes=50,20", hostage: { img: "finch.webp" } });
});

test.each([{ hidden: true }, { name: "The Count" }])(
  "a token that is now %j keeps the face that was seen",
  async (now) => {
    const table = await standOff({ vera: {}, mags: {} });
    await change(table, "mags", { ...now, img: "fangs.webp" });
    expect(participant(table, "mags").img).toBe("mags.svg");
  },
);
