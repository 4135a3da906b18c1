export {};

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "astray.overlay": boolean;
    "astray.travelOnDrag": boolean;
    "astray.familiarAfter": number;
  }
  namespace Hooks {
    interface HookConfig {
      preMoveToken: (token: TokenDocument, movement: TokenDocument.MovementOperation) => void;
      moveToken: (
        token: TokenDocument,
        movement: TokenDocument.MovementOperation,
        operation: { astray?: boolean },
        user: User,
      ) => void;
    }
  }
}
