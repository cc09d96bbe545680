import { expect, test, vi } from "vitest";
import { newVisit } from "../../../tests/new-visit";
import { Refusal } from "../../platform/api/client";
import { countUnsent, enteringFor, startEntering, type Tapped } from "./entering";

const tap = (board: number, result: Tapped["result"]): Tapped => ({ round: 1, board, result });

test("quick taps are all sent, in order, and each board shows its latest meanwhile", async () => {
  const shownAtSending: [Tapped, readonly Tapped[]][] = [];
  const { enter, unsent } = startEntering("open", async (tapped) => {
    shownAtSending.push([tapped, unsent.value]);
  });
  const [slip, other, mended] = [tap(1, "soldiers"), tap(2, "draw"), tap(1, "t3rminators")];
  await Promise.all([slip, other, mended].map(enter));
  expect(shownAtSending).toEqual([
    [slip, [other, mended]],
    [other, [other, mended]],
    [mended, [mended]],
  ]);
  expect(unsent.value).toEqual([]);
});

test("a result is sent again while the server is busy", async () => {
  let tries = 0;
  const { enter, unsent } = startEntering("open", async () => {
    if (++tries === 1) throw new Refusal("busy", 503);
  });
  await enter(tap(1, "draw"));
  expect([tries, unsent.value]).toEqual([2, []]);
});

test("a refusal stays on its board until the next tap there, and holds up no other", async () => {
  const { enter, unsent } = startEntering("open", async ({ result }) => {
    if (result === "void") throw new Refusal("not-the-organiser", 403);
  });
  await Promise.all([tap(1, "void"), tap(2, "draw")].map(enter));
  expect(unsent.value).toEqual([{ ...tap(1, "void"), failure: "not-the-organiser" }]);
  await enter(tap(1, "draw"));
  expect(unsent.value).toEqual([]);
});

test("a result that is mended after a visit to another page is not overtaken by the slip", async () => {
  const arrived: string[] = [];
  let letThrough = (): void => {};
  const stalled = new Promise<void>((resolve) => (letThrough = resolve));
  const slip = enteringFor("cup", async ({ result }) => {
    await stalled;
    arrived.push(`${result} from the first page`);
  }).enter(tap(1, "soldiers"));
  await Promise.resolve();

  const again = enteringFor("cup", async ({ result }) => {
    arrived.push(`${result} from the second`);
  });
  expect(again.unsent.value).toEqual([tap(1, "soldiers")]);
  const mended = again.enter(tap(1, "draw"));
  expect([countUnsent("cup"), countUnsent("other"), countUnsent()]).toEqual([1, 0, 1]);
  letThrough();
  await Promise.all([slip, mended]);
  expect(arrived).toEqual(["soldiers from the first page", "draw from the second"]);
  expect(countUnsent()).toBe(0);
});

async function inNewTab(items, send) {
  await newVisit(items);
  return (await import("./entering")).startEntering("cup", send);
}
const never = () => new Promise<void>(() => {});

test("the results of a tab that was killed are shown and sent by the next, once", async () => {
  const [items, send] = [{}, vi.fn(async () => {})];
  const killed = await inNewTab(items, never);
  for (const one of [tap(1, "soldiers"), tap(2, "draw"), tap(1, "t3rminators")]) killed.enter(one);
  const { unsent } = await inNewTab(items, send);
  await vi.waitFor(() => expect(unsent.value).toEqual([]));
  expect(send.mock.calls.flat()).toEqual([tap(2, "draw"), tap(1, "t3rminators")]);
  expect((await inNewTab(items, never)).unsent.value).toEqual([]);
});

test("a clearing outlasts its tab as a result does", async () => {
  const items = {};
  const killed = await inNewTab(items, never);
  for (const one of [tap(1, "soldiers"), tap(1, null)]) killed.enter(one);
  expect((await inNewTab(items, never)).unsent.value).toEqual([tap(1, null)]);
});

test("a second tab does not send a slip that the first has mended since", async () => {
  const items = {};
  const first = await inNewTab(items, never);
  for (const one of [tap(2, "draw"), tap(1, "soldiers")]) first.enter(one);
  const send = vi.fn(async () => void first.enter(tap(1, "draw")));
  const { unsent } = await inNewTab(items, send);
  await vi.waitFor(() => expect(unsent.value).toEqual([]));
  expect(send.mock.calls.flat()).toEqual([tap(2, "draw")]);
  expect((await inNewTab(items, never)).unsent.value).toEqual([tap(1, "draw")]);
});

test.each([
  ["not-signed-in", 401, [tap(1, "draw")]],
  ["other-player", 409, [tap(1, "draw")]],
  ["not-the-organiser", 403, []],
])("after the refusal %s (%i), the next tab has %j to send", async (code, status, left) => {
  const items = {};
  const { enter } = await inNewTab(items, async () => {
    throw new (await import("../../platform/api/client")).Refusal(code, status);
  });
  await enter(tap(1, "draw"));
  expect((await inNewTab(items, never)).unsent.value).toEqual(left);
});
