export const USER_ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 };

/** The roles that hold each permission until the `core.permissions` setting says otherwise. */
const DEFAULT_PERMISSIONS = {
  FILES_BROWSE: [2, 3, 4],
  FILES_UPLOAD: [3, 4],
  MESSAGE_WHISPER: [1, 2, 3, 4],
  SETTINGS_MODIFY: [3, 4],
};

export function isGM(user) {
  return user.role >= USER_ROLES.ASSISTANT;
}

export function hasPermission(user, permission, configured) {
  const roles = configured[permission] ?? DEFAULT_PERMISSIONS[permission];
  if (!roles) throw new Error(`The practice table does not provide the permission ${permission}.`);
  return user.role === USER_ROLES.GAMEMASTER || roles.includes(user.role);
}
