import type { Session } from "../session";

/** The window's code is loaded when it is first wanted. */
export async function openSketchWindow(session: Session, scene: Scene): Promise<void> {
  const [{ SketchWindow }, sketches] = await Promise.all([import("./sketch-window"), session.loadSketches()]);
  await new SketchWindow(session, scene, sketches).show();
}
