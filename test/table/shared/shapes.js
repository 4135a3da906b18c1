/** The corners of a region's shape, as flat `[x, y, …]`. A rectangle turns about its centre on 13, and its anchor on 14. */
export function outline(shape, generation) {
  if (shape.type === "polygon") return [...shape.points];
  const { x, y, rotation = 0 } = shape;
  if (shape.type === "rectangle") {
    const { width, height, anchorX = 0, anchorY = 0 } = shape;
    const [pivotX, pivotY] = generation === 13 ? [width / 2, height / 2] : [anchorX * width, anchorY * height];
    const corners = [0, width, width, 0].map((side, corner) => [side - pivotX, (corner < 2 ? 0 : height) - pivotY]);
    return generation === 13 ? place(corners, x + pivotX, y + pivotY, rotation) : place(corners, x, y, rotation);
  }
  if (!["circle", "ellipse"].includes(shape.type)) throw new Error(`The practice table has no ${shape.type} shape.`);
  const { radius, radiusX = radius, radiusY = radius } = shape;
  // Enough sides to stay within a quarter of a pixel of the curve.
  const sides = 4 * Math.max(2, Math.ceil((Math.PI * Math.sqrt(2 * Math.max(radiusX, radiusY))) / 4));
  const angles = Array.from({ length: sides }, (_, side) => (2 * Math.PI * side) / sides);
  const corners = angles.map((angle) => [radiusX * Math.cos(angle), radiusY * Math.sin(angle)]);
  return place(corners, x, y, rotation);
}

function place(corners, x, y, degrees) {
  const [cos, sin] = [Math.cos, Math.sin].map((part) => part((degrees * Math.PI) / 180));
  return corners.flatMap(([across, down]) => [x + across * cos - down * sin, y + across * sin + down * cos]);
}

export function pairs(points) {
  return Array.from({ length: points.length / 2 }, (_, index) => points.slice(2 * index, 2 * index + 2));
}

/** Positive if the corners run clockwise on the screen. */
export function signedArea(points) {
  const crossed = ([x, y], index, all) => all.at(index - 1)[0] * y - x * all.at(index - 1)[1];
  return pairs(points)
    .map(crossed)
    .reduce((sum, part) => sum + part / 2, 0);
}
