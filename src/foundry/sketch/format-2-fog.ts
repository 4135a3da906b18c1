import * as v from "valibot";
import { connection, OWN_UPDATE } from "../connection";
import { flagAt } from "../read-flags";
import { deletion, updateFlags } from "../update-flags";
import { SHEET_KEY } from "./sheet-options";
import { FOG_KEY } from "./sketch-flags";

// Format 2 switched off the party's vision and World Explorer's reveals for the players' map, and noted that in a flag.

const switchedOffSchema = v.object({
  /** The ids of the tokens whose vision was on. */
  tokens: v.array(v.string()),
  /** World Explorer's settings, and the values that they had. */
  flags: v.array(
    v.tuple([v.picklist(["world-explorer.persistExploredAreas", "world-explorer.revealRadius"]), v.unknown()]),
  ),
});

/** Puts those settings back. The picture is covered first, so that players see nothing new. It is safe to run again. */
export async function restoreFormat2Fog(scene: Scene): Promise<void> {
  const stored = flagAt(scene, `astray.${FOG_KEY}`);
  if (!v.is(switchedOffSchema, stored)) return;
  await updateFlags(scene, [[`astray.${SHEET_KEY}.hidePicture`, true]]);
  for (const token of scene.tokens.filter(({ id }) => stored.tokens.some((each) => each === id)))
    await connection.guard(() => token.update({ sight: { enabled: true } }, { render: true, ...OWN_UPDATE }));
  await updateFlags(scene, [...stored.flags, deletion("astray", FOG_KEY)]);
}
