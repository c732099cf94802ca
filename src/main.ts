import { guard } from "./foundry/base/guard";
import { isRedundant } from "./foundry/base/package";
import { registerPacks } from "./foundry/base/packs";
import { registerData } from "./foundry/data/register";
import { registerApi } from "./foundry/start/api";
import { registerChat } from "./foundry/start/chat";
import { registerHost } from "./foundry/start/host";
import { registerKeybindings } from "./foundry/start/keybindings";
import { registerMenus } from "./foundry/start/menus";
import { registerAllSettings } from "./foundry/start/settings";
import { registerSheets } from "./foundry/start/sheets";
import { registerSigns } from "./foundry/start/signs";
import { registerStatBlocks } from "./foundry/start/stat-blocks";
import { registerTokenMenu, registerTokens } from "./foundry/start/tokens";
import { registerTracker } from "./foundry/start/tracker";
import { registerMessageWords } from "./foundry/words/messages";

// Every browser loads this on every night, so it is only what Foundry must be given at `init`.
// The rest is behind `foundry/start/wake.ts`.
Hooks.once("init", () => {
  if (isRedundant()) return;
  registerAllSettings();
  registerData();
  registerSigns();
  registerApi();
  registerHost();
  registerSheets();
  registerStatBlocks();
  void guard("tracker", registerTracker);
  void guard("tokenMenu", registerTokenMenu);
  void guard("stage", registerTokens);
  registerKeybindings();
  registerMessageWords();
  registerChat();
  registerMenus();
  registerPacks();
});
