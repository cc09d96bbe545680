import { expect, test, vi } from "vitest";
import { newVisit } from "../../../../tests/new-visit";

test("codes outlast a reload in the tab alone, and a newer one replaces its pupil's last", async () => {
  const [tab, device] = [{}, {}];
  vi.stubGlobal("sessionStorage", {
    getItem: (key) => tab[key] ?? null,
    setItem: (key, value) => (tab[key] = value),
    removeItem: (key) => delete tab[key],
  });
  const load = () => newVisit(device).then(() => import("./new-cards"));
  const issued = (...pairs) => ({ id: "5a", pupils: pairs.map(([id, code]) => ({ id, code })) });

  (await load()).keepCards(issued(["1", "OLD"], ["2", "TWO"], ["3", "LEFT"]));
  (await load()).keepCards(issued(["1", "NEW"]));
  const page = await load();
  const cards = page.cardsOf("5a", [{ id: "1" }, { id: "2" }, { id: "4" }]);
  expect(cards.map(({ code }) => code)).toEqual(["NEW", "TWO"]);
  expect([page.hasCards("5b"), device]).toEqual([false, {}]);
  page.forgetCards("5a");
  expect(tab).toEqual({});
});

test("a card that was replaced elsewhere is dropped, but not one that is newer than the answer", async () => {
  await newVisit({});
  const { keepCards, droppingDeadCards, cardsOf, hasCards } = await import("./new-cards");
  const card = (id, code) => ({ id, code, card_mark: code });
  const pupils = [card("1", "SAME"), card("2", "ELSEWHERE"), card("3", "ELSEWHERE")];

  keepCards({ id: "6a", pupils: [card("1", "SAME"), card("2", "DEAD"), card("3", "DEAD")] });
  await droppingDeadCards("6a", async () => {
    keepCards({ id: "6a", pupils: [card("3", "NEWER")] });
    return { pupils };
  });
  expect(cardsOf("6a", pupils).map(({ code }) => code)).toEqual(["SAME", "NEWER"]);
  await droppingDeadCards("6a", async () => ({ pupils: [] }));
  expect(hasCards("6a")).toBe(false);
});
