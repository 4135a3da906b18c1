export {};

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "astray.overlay": boolean;
    "astray.travelOnDrag": boolean;
    "astray.familiarAfter": number;
  }
  namespace Hooks {
    interface HookConfig {
      moveToken: (
        token: TokenDocument,
        movement: TokenDocument.MovementOperation,
        operation: { astray?: boolean },
        user: User,
      ) => void;
    }
  }
}
