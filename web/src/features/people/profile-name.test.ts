import { expect, test, vi } from "vitest";
import { profileAddress } from "../../domain/player/profile-address";
import { api } from "../../platform/api/client";
import { changeMember } from "../../platform/storage/roster";
import { OWNER } from "../../platform/storage/storage";
import { profileName } from "./profile-name";

const NAMES = ["Mita Roy", "Rafi", "Rafi (2)", "রহিম মোঃ", "Tuli R."];
const classmates = NAMES.map((name) => ({ name }));
vi.spyOn(api, "GET").mockResolvedValue({ data: { classmates }, response: { ok: true } });

function become(name, pupil) {
  changeMember(OWNER, { known: { id: name, name, guest: false, pupil } });
}

const keyOf = (name) => decodeURIComponent(profileAddress(name).replace("/player/", ""));

test("a pupil's links name nobody, and lead to themselves and each classmate", async () => {
  become("Mita Roy", { class: "5A" });
  for (const name of NAMES) {
    expect(keyOf(name)).toMatch(/^~[a-z0-9]+$/);
    expect(await profileName(keyOf(name))).toBe(name);
  }
});

test("a pupil finds no stranger, and once released no classmate", async () => {
  become("Mita Roy", { class: "5A" });
  await expect(profileName("didi")).rejects.toThrow("player-not-found");
  become("Mita Roy", { class: null });
  await expect(profileName(keyOf("Rafi"))).rejects.toThrow("player-not-found");
  expect(await profileName(keyOf("Mita Roy"))).toBe("Mita Roy");
});

test("anybody else's links hold the name", async () => {
  become("didi");
  expect([profileAddress("tara"), await profileName("tara")]).toEqual(["/player/tara", "tara"]);
});
