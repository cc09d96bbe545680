// Where each way of stepping through a tree leads. One that leads nowhere gives the same path.

import { type Branch, branchAt, lastFork, type Path, toEnd } from "./tree";

function sideways(by: number): (root: Branch, path: Path) => Path {
  return (root, path) => {
    const above = path.slice(0, -1);
    const count = path.length > 0 ? branchAt(root, above).next.length : 1;
    return count > 1 ? [...above, ((path.at(-1) as number) + by + count) % count] : path;
  };
}

export const STEPS = {
  first: (_, path) => (path.length > 0 ? [] : path),
  previous: (_, path) => (path.length > 0 ? path.slice(0, -1) : path),
  next: (root, path) => (branchAt(root, path).next.length > 0 ? [...path, 0] : path),
  last: (root, path) => (branchAt(root, path).next.length > 0 ? toEnd(root, path) : path),
  /** Into the first variation that lies ahead on this line. */
  enter(root, path) {
    const ahead = [...path];
    for (let at: Branch | undefined = branchAt(root, path); at; at = at.next[0]) {
      if (at.next.length > 1) return [...ahead, 1];
      ahead.push(0);
    }
    return path;
  },
  leave: (_, path) => (lastFork(path) < 0 ? path : path.slice(0, lastFork(path))),
  above: sideways(-1),
  below: sideways(1),
} satisfies Record<string, (root: Branch, path: Path) => Path>;
