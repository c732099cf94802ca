import { captured } from "../source";

const KEYS = captured(/\.\.\.shown\("(\w+)"/g, "src/foundry/base");

export const FAMILIES = { Setting: KEYS.flatMap((key) => [`${key}.name`, `${key}.hint`]) };
