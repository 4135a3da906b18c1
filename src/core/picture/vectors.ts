// The little mathematics that reading a picture needs. A matrix is a list of its rows.

export type Vector = Float64Array;

export function dot(a: Vector, b: Vector, length = a.length): number {
  let sum = 0;
  for (let index = 0; index < length; index++) sum += (a[index] ?? 0) * (b[index] ?? 0);
  return sum;
}

/** Past `limit` it stops adding, and returns some distance that is over the limit. */
export function distance(a: Vector, b: Vector, limit = Infinity): number {
  const squaredLimit = limit * limit;
  let sum = 0;
  for (let index = 0; index < a.length && sum <= squaredLimit; index++) {
    const difference = (a[index] ?? 0) - (b[index] ?? 0);
    sum += difference * difference;
  }
  return Math.sqrt(sum);
}

/** Adds `factor` times `source` to `target`, in place. */
export function addScaled(target: Vector, source: Vector, factor: number): Vector {
  for (let index = 0; index < target.length; index++) {
    target[index] = (target[index] ?? 0) + factor * (source[index] ?? 0);
  }
  return target;
}

export function meanOf(vectors: readonly Vector[]): Vector {
  const zero: Vector = new Float64Array(vectors[0]?.length ?? 0);
  return vectors.reduce((sum, vector) => addScaled(sum, vector, 1 / vectors.length), zero);
}

/** Returns the root of the mean squared distance of some vectors from their mean. */
export function spreadOf(vectors: readonly Vector[]): number {
  const mean = meanOf(vectors);
  return Math.sqrt(vectors.reduce((sum, vector) => sum + distance(vector, mean) ** 2, 0) / vectors.length);
}

/** Returns the lower half of a symmetric matrix of zeros. */
export function lowerTriangle(size: number): Vector[] {
  return Array.from({ length: size }, (_, row) => new Float64Array(row + 1));
}

/** Adds `factor` times the outer product of a vector with itself to a lower triangle. */
export function addOuterProduct(triangle: Vector[], vector: Vector, factor: number): void {
  triangle.forEach((row, index) => addScaled(row, vector, factor * (vector[index] ?? 0)));
}

/** Returns the Cholesky factor L of a lower triangle that has `ridge` added to its diagonal. */
export function cholesky(triangle: Vector[], ridge: number): Vector[] {
  const factor: Vector[] = [];
  triangle.forEach((row, index) => {
    const result = solveLower(factor, row);
    result[index] = Math.sqrt(Math.max(0, (row[index] ?? 0) - dot(result, result, index)) + ridge);
    factor.push(result);
  });
  return factor;
}

/** Solves L x = values. */
export function solveLower(factor: Vector[], values: Vector): Vector {
  const result = values.slice();
  factor.forEach((row, index) => {
    result[index] = ((result[index] ?? 0) - dot(row, result, index)) / (row[index] ?? 1);
  });
  return result;
}

/** Solves L Lᵀ x = values. */
export function solve(factor: Vector[], values: Vector): Vector {
  const rest = solveLower(factor, values);
  const result = new Float64Array(values.length);
  for (const row of factor.toReversed()) {
    const index = row.length - 1;
    const value = (rest[index] ?? 0) / (row[index] ?? 1);
    result[index] = value;
    addScaled(rest.subarray(0, index), row, -value);
  }
  return result;
}

/** Picks at most `count` items, evenly spread through a list. */
export function evenSample<Item>(items: readonly Item[], count: number): Item[] {
  const share = count / items.length;
  return items.filter((_, index) => Math.floor((index + 1) * share) > Math.floor(index * share));
}
