import { registerTokenMenu } from "./foundry/actions/mounting";
import { registerCards } from "./foundry/cards/register";
import { registerApi } from "./foundry/api/register";
import { registerData } from "./foundry/data/register";
import { registerEvents } from "./foundry/events";
import { registerHost } from "./foundry/host/register";
import { isRedundant } from "./foundry/package";
import { registerSelfCheck } from "./foundry/self-check/window";
import { registerSettings } from "./foundry/settings";
import { registerSheets } from "./foundry/sheets/register";
import { registerCues } from "./foundry/staredown/cue";
import { registerKeybindings } from "./foundry/staredown/keybindings";
import { registerTracker } from "./foundry/tracker/tracker";

Hooks.once("init", () => {
  if (isRedundant()) return;
  registerSettings();
  registerData();
  registerEvents();
  registerApi();
  registerHost();
  registerSelfCheck();
  registerSheets();
  registerTracker();
  registerTokenMenu();
  registerCues();
  registerKeybindings();
  registerCards();
});
