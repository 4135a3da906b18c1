import type { CommandContext, CommandDefinition } from "./command";

// Commands that open a window which is about no one journey. They also work while there is none.

export const TOOL_COMMANDS = {
  begin: {
    icon: "plus",
    isOffered: () => true,
    async run({ session, showJourney }: CommandContext) {
      const { StartDialog } = await import("../forms/start-dialog");
      await new StartDialog(session, showJourney).show();
    },
  },
  numbering: {
    icon: "hashtag",
    isOffered: () => true,
    run: async ({ session }: CommandContext) =>
      (await import("../numbering/numbering-window")).NumberingWindow.show(session),
  },
  backup: {
    icon: "key",
    isOffered: () => true,
    run: async ({ showBackups }: CommandContext) => showBackups(),
  },
} satisfies Record<string, CommandDefinition>;
