import { randomID } from "../shared/ids.js";
import { deepClone, diffObject, expandObject, getProperty, mergeObject, setProperty } from "../shared/objects.js";
import { USER_ROLES } from "../shared/permissions.js";
import { ApplicationV2, instances } from "./apps/application.js";
import { DialogV2 } from "./apps/dialog.js";
import { FormDataExtended } from "./apps/form-data.js";
import { HandlebarsApplicationMixin } from "./apps/handlebars-application.js";
import { registerHelpers } from "./apps/handlebars-helpers.js";
import { getTemplate, loadTemplates, renderTemplate } from "./apps/templates.js";
import { ChatMessage } from "./documents/chat-message.js";
import { Collection } from "./documents/collection.js";
import { Setting } from "./documents/setting.js";
import { User } from "./documents/user.js";
import { FilePicker } from "./helpers/file-picker.js";
import { Hooks } from "./helpers/hooks.js";
import * as utils from "./helpers/utils.js";
import { withMissing } from "./missing.js";
import { realNames } from "./real-names.js";

/** What a module's script finds as it loads. `game` is still empty then, and `ui` until after `setup`. */
export function installGlobals(generation) {
  const part = (label, members) => withMissing(label, members, realNames(label, generation));
  const objects = { deepClone, diffObject, expandObject, getProperty, mergeObject, setProperty };
  const CONST = part("CONST", {
    USER_ROLES,
    CHAT_MESSAGE_STYLES: { OTHER: 0, OOC: 1, IC: 2, EMOTE: 3 },
    KEYBINDING_PRECEDENCE: { PRIORITY: 0, NORMAL: 1, DEFERRED: 2 },
  });
  const foundry = part("foundry", {
    CONST,
    applications: part("foundry.applications", {
      instances,
      api: part("foundry.applications.api", { ApplicationV2, DialogV2, HandlebarsApplicationMixin }),
      apps: part("foundry.applications.apps", { FilePicker }),
      ux: part("foundry.applications.ux", { FormDataExtended }),
      handlebars: { getTemplate, loadTemplates, renderTemplate },
    }),
    documents: part("foundry.documents", { ChatMessage, Setting, User }),
    utils: part("foundry.utils", { ...utils, ...objects, randomID, Collection }),
  });
  const CONFIG = part("CONFIG", {
    ChatMessage: withMissing(
      "CONFIG.ChatMessage",
      { documentClass: ChatMessage },
      `batchSize dataModels template ${generation === 14 ? "modes" : ""}`,
    ),
    Setting: { documentClass: Setting },
  });

  withMissing("ChatMessage", ChatMessage, `applyRollMode getSpeaker ${generation === 14 ? "applyMode" : ""}`);
  registerHelpers();
  Object.assign(globalThis, {
    foundry,
    CONFIG,
    CONST,
    Hooks,
    ChatMessage,
    Setting,
    User,
    game: {},
    ui: part("ui", {}),
  });
  globalThis.canvas = { scene: null, ready: false, initialized: false, grid: null };
  globalThis.getDocumentClass = (name) => CONFIG[name].documentClass;
  if (generation === 14) globalThis._loc = (...args) => game.i18n.localize(...args);
}
