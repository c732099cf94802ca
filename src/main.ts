import { registerData } from "./foundry/data/register";
import { isRedundant } from "./foundry/package";
import { registerSettings } from "./foundry/settings";

Hooks.once("init", () => {
  if (isRedundant()) return;
  registerSettings();
  registerData();
});
