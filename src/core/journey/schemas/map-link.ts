import * as v from "valibot";
import { finite, pointSchema } from "../../schema-parts";

// How a journey's miles relate to a scene's pixels.

const pictureSchema = v.object({ width: v.pipe(finite, v.gtValue(0)), height: v.pipe(finite, v.gtValue(0)) });

/** Ties a journey to a token and its scene. */
export const mapLinkSchema = v.object({
  /** The party token's uuid. */
  token: v.string(),
  /** The id of the token's actor, by which a replacement for a deleted token is found. Format 1 did not record it. */
  actor: v.optional(v.string()),
  /** Where the journey's start lies, in pixels from the corner of the scene's picture. */
  origin: v.object({ x: finite, y: finite }),
  pixelsPerMile: v.pipe(finite, v.gtValue(0)),
  /** The size of the picture that `origin` and `pixelsPerMile` were measured on. Format 1 did not record it. */
  picture: v.optional(pictureSchema),
  /** Where north lies on the scene, clockwise from up. */
  northDegrees: finite,
  /** The scale that the GM entered, for a scene whose own scale is not in overland units. */
  milesPerCell: v.nullable(finite),
  /** Whether the token follows the believed position. */
  follows: v.boolean(),
  /**
   * How far the token is from where it belongs, since the party was found. It makes that jump when the GM reveals it.
   */
  withheld: v.nullable(pointSchema),
});
