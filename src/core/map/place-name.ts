/**
 * A place's name can be stored in a ledger line. It is shortened to fit the padding, so that the stored size does not
 * reveal that the party reached the place.
 */
const NAME_CHARACTERS = 40;

/** Returns a place's name, cut short if it is too long to store. */
export function shortened(name: string): string {
  const characters = [...name];
  return characters.length > NAME_CHARACTERS ? `${characters.slice(0, NAME_CHARACTERS - 1).join("")}…` : name;
}
