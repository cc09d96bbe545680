import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { distance, HEIGHT, LINES, POINTS, placeOf, pointNear, WIDTH } from "./geometry";
import { inspect } from "./rules/rules";

const place = (point) => placeOf(point, "soldiers");

function pointsOn([from, to]) {
  const along = (point) => distance(place(from), place(point));
  const detour = (point) => along(point) + distance(place(point), place(to)) - along(to);
  return POINTS.filter((point) => detour(point) < 1e-9).sort((a, b) => along(a) - along(b));
}

function loneSoldierOn(point) {
  const rank = (number) =>
    POINTS.filter((other) => other.endsWith(number))
      .map((other) => (other === point ? "S" : "."))
      .join("")
      .replace(/\.+/g, (run) => run.length);
  return `${[..."987654321"].map(rank).join("/")} s 0`;
}

test("the straight lines that are drawn join exactly the rules' neighbours", () => {
  const drawn = LINES.map(pointsOn).flatMap((line) =>
    line.slice(1).flatMap((point, i) => [line[i] + point, point + line[i]]),
  );
  const steps = POINTS.flatMap((from) =>
    inspect(loneSoldierOn(from), [from]).next.map((to) => from + to),
  );
  expect(steps).toHaveLength(2 * 76);
  expect(drawn.sort()).toEqual(steps.sort());
});

test("either way up, a finger means the point that it is near", () => {
  for (const bottom of ["soldiers", "t3rminators"]) {
    for (const point of POINTS) {
      const { x, y } = placeOf(point, bottom);
      expect(pointNear({ x: x + 0.25, y: y - 0.25 }, bottom)).toBe(point);
    }
    expect(pointNear({ x: 2.3, y: 2.8 }, bottom)).toBeUndefined();
  }
});

test("the style sheet gives the board the same shape", () => {
  const css = readFileSync(new URL("../ui/board/board.css", import.meta.url), "utf8");
  const sizes = [...css.matchAll(/--(?:width|height): ([\d.]+);/g)].map(([, size]) => size);
  expect(sizes).toEqual([WIDTH, HEIGHT.whole, HEIGHT.square].map((size) => size.toFixed(2)));
});
