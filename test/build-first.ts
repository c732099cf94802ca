import { build } from "../tools/build/build";

export async function setup() {
  await build();
}
